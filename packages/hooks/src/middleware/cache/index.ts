export { cache } from './cache.js'
export type { CacheOptions } from './options.js'
