import { type Awaitable, ignore } from './async.js'
import { HookContext } from './context.js'
import { hookError } from './errors.js'
import type { Next } from './middleware.js'
import type { HookName, Layer } from './plan.js'
import type { Accept, Step } from './step.js'

/** A middleware, for calling a hook by name. The callers know what each hook takes and gives. */
type Hooks = Record<HookName, (...values: unknown[]) => never>

const hooksOf = (layer: Layer) => layer.middleware as unknown as Hooks

/** Fails with an error that names the step's layer and hook, and what the hook must do. */
export function demand(ok: unknown, step: Step, rule: string): asserts ok {
  if (!ok) throw hookError(step.layer?.middleware.name, `${step.hook} must ${rule}.`)
}

function invoke(step: Step): never {
  const hooks = hooksOf(step.layer as Layer)
  const ctx = new HookContext(step)
  return step.hook === 'beforeAgent' ? hooks.beforeAgent(ctx) : hooks[step.hook as HookName](step.input, ctx)
}

/** For a hook whose return value means nothing. */
export const keepInput: Accept<never> = (_, step) => step.input as never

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
export const callHook = <T>(parent: Step, layer: Layer, hook: HookName, value: T, accept: Accept<T>) =>
  parent.enterHook(layer, hook, value).perform<T>(invoke, accept)

/** Passes a value through a hook of each layer in turn. */
export function callHooks<T>(
  parent: Step,
  hook: HookName,
  value: T,
  accept: Accept<T>,
  from = 0,
): T | Promise<T> {
  const layers = parent.run.plan[hook]
  for (let index = from; index < layers.length; index++) {
    const result = callHook(parent, layers[index] as Layer, hook, value, accept)
    if (result instanceof Promise)
      return result.then((next) => callHooks(parent, hook, next, accept, index + 1))
    value = result
  }
  return value
}

export interface Onion<In, Out> {
  hook: 'wrapModelCall' | 'wrapToolCall'
  /** What the innermost wrap's `next` calls. */
  core(value: In, step: Step): Awaitable<Out>
  /** Called as each wrap, or the core, is entered. It may refuse by throwing, and gives that wrap's check. */
  onEnter(): Accept<Out>
}

/** Runs every layer's wrap around a core. */
export function callOnion<In, Out>(call: Step, onion: Onion<In, Out>, value: In): Out | Promise<Out> {
  const { hook } = onion
  const layers = call.run.plan[hook]

  function descend(parent: Step, value: In, index: number, signal?: AbortSignal): Out | Promise<Out> {
    const check = onion.onEnter()
    const layer = layers[index]
    const step = layer ? parent.enterHook(layer, hook, value) : parent.enter()
    if (signal) step.follow(signal)
    if (!layer) return step.perform(() => onion.core(value, step))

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
      () => hooksOf(layer)[hook](value, next, new HookContext(step)),
      (result) => {
        const inner = step.lastChild
        // A hook that dropped its promise may have chained on it, where a rejection would go unhandled.
        if (inner) inner.onFailure = undefined
        demand(result && (!inner || inner.isOver), step, 'await next() and return a result')
        if (result !== inner?.result) step.span?.mark(inner ? 'changed' : 'answered-early')
        return check(result, step)
      },
    )
  }

  return descend(call, value, 0)
}
