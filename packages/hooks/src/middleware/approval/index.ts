export { approval } from './approval.js'
export type { ApprovalDecision, ApprovalOptions, Ask } from './options.js'
