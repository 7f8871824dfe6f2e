import { type Awaitable, ignore } from './async.js'
import { HookContext } from './context.js'
import { hookError } from './errors.js'
import type { Next } from './middleware.js'
import type { Hook } from './plan.js'
import type { Accept, Step } from './step.js'

/** Fails with an error that names the step's layer and hook, and what the hook must do. */
export function demand(ok: unknown, { hook }: Step, rule: string): asserts ok {
  if (!ok) throw hookError(hook?.middleware.name, `${hook?.name} must ${rule}.`)
}

function invoke(step: Step): never {
  const { middleware, name, method } = step.hook as Hook
  const ctx = new HookContext(step)
  return name === 'beforeAgent' ? method.call(middleware, ctx) : method.call(middleware, step.input, ctx)
}

/** For a hook whose return value means nothing. */
export const keepInput = <T>(_: T, step: Step) => step.input as T

/**
 * For a hook that returns a new value, or nothing to keep the one that it was given. `check` sees either,
 * since the hook may have changed its value in place.
 */
export const replacing =
  <T>(check: Accept<T>): Accept<T> =>
  (returned, step) => {
    const value = returned ?? (step.input as T)
    if (value !== step.input) step.span?.mark('changed')
    return check(value, step)
  }

/** Calls one layer's hook with a value, as a step inside `parent`. */
export const callHook = <T>(parent: Step, hook: Hook, value: T, accept: Accept<T>) =>
  parent.enter('hook', value, hook).perform<T>(invoke, accept)

/** Passes a value through each hook in turn. */
export function callHooks<T>(
  parent: Step,
  hooks: readonly Hook[],
  value: T,
  accept: Accept<T>,
): T | Promise<T> {
  for (let index = 0; index < hooks.length; index++) {
    const result = callHook(parent, hooks[index] as Hook, value, accept)
    if (result instanceof Promise)
      return result.then((next) => callHooks(parent, hooks.slice(index + 1), next, accept))
    value = result
  }
  return value
}

export interface Onion<In, Out> {
  wraps: readonly Hook[]
  /** What the innermost wrap's `next` calls. */
  core(value: In, step: Step): Awaitable<Out>
  /** Called as each wrap, or the core, is entered. It may refuse by throwing. */
  onEnter?(wrap: Hook | undefined): void
  /** Checks what a wrap returned. */
  check: Accept<Out>
}

/** Runs every layer's wrap around a core. */
export function callOnion<In, Out>(call: Step, onion: Onion<In, Out>, value: In): Out | Promise<Out> {
  function accept(result: Out, step: Step): Out {
    const inner = step.lastChild
    // A hook that dropped its promise may have chained on it, where a rejection would go unhandled.
    if (inner) inner.onFailure = undefined
    demand(result && (!inner || inner.isOver), step, 'await next() and return a result')
    if (result !== inner?.result) step.span?.mark(inner ? 'changed' : 'answered-early')
    return onion.check(result, step)
  }

  function descend(parent: Step, value: In, index: number, signal?: AbortSignal): Out | Promise<Out> {
    const wrap = onion.wraps[index]
    onion.onEnter?.(wrap)
    const step = parent.enter(wrap && 'hook', value, wrap)
    if (signal) step.follow(signal)
    if (!wrap) return step.perform(() => onion.core(value, step))

    const next: Next<In, Out> = (inner, options) => {
      try {
        const { lastChild: earlier, span } = step
        demand(inner && (!earlier || earlier.isOver), step, 'pass next a value, one call at a time')
        if (span && earlier) span.attempt++
        if (inner !== value) span?.mark('changed')
        return Promise.resolve(descend(step, inner, index + 1, options?.signal))
      } catch (error) {
        const rejected = Promise.reject(error)
        rejected.catch(ignore)
        return rejected
      }
    }
    return step.perform<Out>(
      () => wrap.method.call(wrap.middleware, value, next, new HookContext(step)),
      accept,
    )
  }

  return descend(call, value, 0)
}
