import type { Awaitable } from '../../core/async.js'
import type { Context } from '../../core/middleware.js'
import type { WindowState } from '../../stores/store.js'

/** The two halves of a `rateLimit`'s `beforeAgent`, so that a server can count a request before it reads the body. */
export interface Limit {
  count(userId: string | undefined): Awaitable<WindowState>
  /** Notes the count, and throws if the request was not admitted. */
  decide(state: WindowState, ctx: Context): void
}

/** The key of a layer's `Limit`. */
export const LIMIT = Symbol.for('stockpilot.limit')
