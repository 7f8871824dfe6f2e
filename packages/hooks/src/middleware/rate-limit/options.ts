import * as v from 'valibot'
import { count, positive } from '../../internal/options.js'
import { storeOptions } from '../../stores/access.js'

export const rateLimitOptions = v.strictObject({
  /** Requests that one user may make in any window. Default: 30. */
  maxRequests: v.optional(count(), 30),
  /** Default: 60. */
  windowSeconds: v.optional(positive(), 60),
  ...storeOptions('hit'),
})

export type RateLimitOptions = v.InferInput<typeof rateLimitOptions>
