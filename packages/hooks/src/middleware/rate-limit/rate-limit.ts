import { andThen } from '../../core/async.js'
import type { Context, Middleware } from '../../core/middleware.js'
import { RateLimitError } from '../../core/refusals.js'
import { parseOptions } from '../../internal/options.js'
import { askStore, storeKey } from '../../stores/access.js'
import { memoryEntries } from '../../stores/memory-entries.js'
import { slidingWindow } from '../../stores/sliding-window.js'
import type { WindowState } from '../../stores/store.js'
import { LIMIT, type Limit } from './limit.js'
import { type RateLimitOptions, rateLimitOptions } from './options.js'

/**
 * Admits at most `maxRequests` runs per `userId` in any `windowSeconds`, and refuses the rest with a
 * `RateLimitError`. A refused request is not counted.
 *
 * @example
 * rateLimit({ maxRequests: 10, windowSeconds: 60, store: redisStore(client) })
 */
export function rateLimit(options?: RateLimitOptions): Middleware {
  const settings = parseOptions('rateLimit', rateLimitOptions, options)
  const { maxRequests: limit, windowSeconds, now } = settings
  // Only the part of `memoryStore` that is needed, to keep the rest out of a bundle.
  const store = settings.store ?? { hit: slidingWindow(memoryEntries()) }
  const windowMs = Math.ceil(windowSeconds * 1000)
  const ofLimit = ` of ${limit} requests used in ${windowSeconds} s.`

  function decide({ admitted, used, resetMs }: WindowState, ctx: Context) {
    const code = admitted ? 'rateLimit.admitted' : 'rateLimit.refused'
    ctx.note(used + ofLimit, { code, used, limit, windowSeconds, resetMs })
    if (!admitted) throw new RateLimitError(used + ofLimit, { retryAfterMs: resetMs })
  }

  function count(userId: string | undefined) {
    const user = userId || 'anonymous'
    // No one else can read the layer's own store, so its keys need no hashing.
    const key = settings.store ? storeKey('rateLimit', settings.namespace, limit, windowMs, user) : user
    return askStore(settings.storeTimeoutMs, () => store.hit(key, { limit, windowMs, now: now() }))
  }

  const layer: Middleware & { [LIMIT]: Limit } = {
    name: 'rateLimit',
    appendOnly: true,
    beforeAgent: (ctx) => andThen(count(ctx.userId), (state) => decide(state, ctx)),
    [LIMIT]: { count, decide },
  }
  return layer
}
