import type { Middleware, RunInfo } from '../../core/middleware.js'
import { LIMIT, type Limit } from '../../middleware/rate-limit/limit.js'
import type { Caller } from './options.js'

/** Whether a layer takes part in every run of a caller's. A `when` that reads the question has to wait for it. */
function alwaysApplies(layer: Middleware, { userId, role, metadata = {} }: Caller): boolean {
  if (!layer.when) return true
  let readsMore = false
  const run = new Proxy({ userId, role, metadata } as RunInfo, {
    get(known, key) {
      readsMore ||= !(key in known)
      return key in known ? Reflect.get(known, key) : ''
    },
  })
  try {
    return layer.when(run) === true && !readsMore
  } catch {
    // The run asks again, and reports a predicate that is at fault.
    return false
  }
}

/**
 * Counts a request against the stack's rate limits before its body is read. In the stack that this gives, each of
 * those layers tells what was counted when its turn comes, so that logs and traces show the run as any other.
 */
export async function countEarly(given: readonly Middleware[], caller: Caller) {
  const stack = [...given]
  for (const [index, layer] of given.entries()) {
    const limit = (layer as { [LIMIT]?: Limit })[LIMIT]
    if (!limit || !alwaysApplies(layer, caller)) continue
    const counting = (async () => limit.count(caller.userId))()
    stack[index] = {
      ...layer,
      when: undefined,
      beforeAgent: async (ctx) => limit.decide(await counting, ctx),
    }
    // A store that fails refuses the request too.
    const state = await counting.catch(() => undefined)
    if (!state?.admitted) return { stack, isRefused: true }
  }
  return { stack, isRefused: false }
}
