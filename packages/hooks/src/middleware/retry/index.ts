export type { RetryOptions } from './options.js'
export { retry } from './retry.js'
