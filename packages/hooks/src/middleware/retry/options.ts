import * as v from 'valibot'
import { callback, count, type OptionsOf } from '../../internal/options.js'

export const retryOptions = v.strictObject({
  /** Attempts after the first. Default: 2. */
  maxRetries: v.optional(count(0), 2),
  /** The first wait. It doubles each time, and jitter takes off up to half. Default: 500. */
  baseDelayMs: v.optional(count(0), 500),
  /** The longest wait. A Retry-After beyond it ends the retries. Default: 60,000. */
  maxDelayMs: v.optional(count(0), 60_000),
  /** Names of tools that are safe to run twice. Default: none. */
  tools: v.optional(v.array(v.string()), []),
  /** A number from 0 to 1, for jitter. Default: `Math.random`. */
  random: v.optional(callback<() => number>(), () => () => Math.random()),
  /** The time in milliseconds, for a Retry-After that is a date. Default: `Date.now`. */
  now: v.optional(callback<() => number>(), () => () => Date.now()),
})

export type RetryOptions = OptionsOf<typeof retryOptions>
