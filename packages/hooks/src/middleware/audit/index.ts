export { audit } from './audit.js'
export type { AuditOptions } from './options.js'
export type { AuditFlag, AuditRecord, AuditToolCall } from './record.js'
