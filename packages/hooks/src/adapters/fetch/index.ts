export type { GuardReport } from '../../host/host.js'
export { guardFetch } from './guard-fetch.js'
export type { GuardedRequest, GuardFetchOptions } from './options.js'
