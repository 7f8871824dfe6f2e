import * as v from 'valibot'
import { storeOptions } from '../../stores/access.js'
import { count, positive } from '../options.js'

export const rateLimitOptions = v.strictObject({
  /** Requests that one user may make in any window. Default: 30. */
  maxRequests: v.optional(count(), 30),
  /** Default: 60. */
  windowSeconds: v.optional(positive(), 60),
  ...storeOptions('hit'),
})

export type RateLimitOptions = v.InferInput<typeof rateLimitOptions>
