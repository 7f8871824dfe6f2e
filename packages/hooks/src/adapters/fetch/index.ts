export { guardFetch } from './guard-fetch.js'
export type { GuardedRequest, GuardFetchOptions } from './options.js'
export type { GuardReport } from './step.js'
