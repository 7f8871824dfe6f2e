import * as v from 'valibot'
import type { Awaitable } from '../core/async.js'
import { isThenable } from '../core/async.js'
import { MiddlewareError } from '../core/errors.js'
import { callback, count, implementing } from '../internal/options.js'
import { sha256 } from '../internal/sha256.js'
import type { Store } from './store.js'

/** The options of every layer that uses a store. */
export const storeOptions = (method: keyof Store, timeoutMs = 2000) => ({
  /** Default: a `memoryStore()` of this layer's own. */
  store: v.optional(implementing<Store>(method)),
  /** Layers with equal settings on one store share their keys, unless this differs. It is hashed into each key. */
  namespace: v.optional(v.string()),
  /** How long to wait for the store. Default: 2,000 for a limit, 500 for the cache. */
  storeTimeoutMs: v.optional(v.pipe(count(), v.maxValue(60_000)), timeoutMs),
  /** The time in milliseconds. Default: `Date.now`. */
  now: v.optional(callback<() => number>(), () => () => Date.now()),
})

/** A key that shows nothing of its parts. Its version covers the layout of the entry too. */
export const storeKey = (layer: string, ...parts: unknown[]) => `v1:${layer}:${sha256(JSON.stringify(parts))}`

/** Calls a store, and throws `store_unavailable` if it fails or hangs. Makes no promise unless the store does. */
export function askStore<T>(timeoutMs: number, call: () => Awaitable<T>): T | Promise<T> {
  const fail = (cause: unknown): never => {
    throw new MiddlewareError(`The store is unavailable. ${(cause as Error | undefined)?.message ?? cause}`, {
      code: 'store_unavailable',
      httpStatus: 503,
      retryable: true,
      cause,
    })
  }
  try {
    const answer = call()
    if (!isThenable(answer)) return answer
    let timer: ReturnType<typeof setTimeout>
    return new Promise<T>((resolve, reject) => {
      timer = setTimeout(reject, timeoutMs, `No answer in ${timeoutMs} ms.`)
      answer.then(resolve, reject)
    })
      .finally(() => clearTimeout(timer))
      .catch(fail)
  } catch (error) {
    return fail(error)
  }
}
