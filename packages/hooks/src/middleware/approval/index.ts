export { approval } from './approval.js'
export type { ApprovalOptions } from './options.js'
export type { ApprovalDecision, ApprovalRequest, Ask } from './person.js'
export { APPROVAL_TOOL } from './server-request.js'
