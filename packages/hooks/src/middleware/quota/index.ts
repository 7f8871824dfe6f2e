export type { QuotaOptions } from './options.js'
export { quota } from './quota.js'
