export { logging } from './logging.js'
export type { Logger, LoggingOptions } from './options.js'
