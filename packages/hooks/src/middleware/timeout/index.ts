export type { TimeoutOptions } from './options.js'
export { timeout } from './timeout.js'
export { TimeoutError } from './timeout-error.js'
