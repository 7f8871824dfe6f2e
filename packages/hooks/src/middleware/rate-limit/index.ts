export type { RateLimitOptions } from './options.js'
export { rateLimit } from './rate-limit.js'
