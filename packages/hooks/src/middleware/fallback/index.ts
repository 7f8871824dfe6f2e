export { fallback } from './fallback.js'
export type { FallbackOptions } from './options.js'
