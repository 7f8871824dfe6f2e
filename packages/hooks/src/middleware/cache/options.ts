import * as v from 'valibot'
import { count, positive } from '../../internal/options.js'
import { storeOptions } from '../../stores/access.js'

export const cacheOptions = v.strictObject({
  /** How long an answer is reused. Default: 45. */
  ttlSeconds: v.optional(positive(), 45),
  /** The most answers that this layer keeps. The least recently used goes first. Default: 200. */
  maxEntries: v.optional(count(), 200),
  ...storeOptions('get', 500),
})

export type CacheOptions = v.InferInput<typeof cacheOptions>
