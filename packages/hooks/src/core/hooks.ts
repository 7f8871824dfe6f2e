import { HookContext } from './context.js'
import { hookError } from './errors.js'
import type { Awaitable, Next } from './middleware.js'
import type { HookName, Layer } from './plan.js'
import { andThen, enter, follow, ignore, perform, type Step } from './step.js'

type Hooks = Record<HookName, (...values: unknown[]) => never>

/** Checks what a step's hook returned, and gives the value to go on with. */
export type Accept<T> = (value: T, step: Step) => T

/** Fails with an error that names the step's layer and hook, and what the hook must do. */
export function demand(ok: unknown, { layer, hook }: Step, rule: string): asserts ok {
  if (!ok) throw hookError(layer?.middleware.name, `${hook} must ${rule}.`)
}

/** Calls one layer's hook with a value. Gives what the hook returns, or that value if it returns nothing. */
export function callHook<T>(parent: Step, layer: Layer, hook: HookName, value: T, accept?: Accept<T>) {
  const step = enter(parent, 'hook', value, layer, hook)
  const ctx = new HookContext(step)
  return perform<T>(
    step,
    // `beforeAgent` takes no value.
    () => (layer.middleware as unknown as Hooks)[hook](hook === 'beforeAgent' ? ctx : value, ctx),
    (result) => {
      if (!accept) return value
      result ??= value
      if (result !== value) step.outcome ??= 'changed'
      // Checked even when it is the same object, which the hook may have changed in place.
      return accept(result, step)
    },
  )
}

/** Passes a value through a hook of each layer in turn. */
export const callHooks = <T>(
  parent: Step,
  hook: HookName,
  value: T,
  accept?: Accept<T>,
  layers = parent.run.plan(hook),
) =>
  layers.reduce<T | Promise<T>>(
    (previous, layer) => andThen(previous, (value) => callHook(parent, layer, hook, value, accept)),
    value,
  )

/**
 * Runs every layer's wrap around `core`. `acceptor` is called as each wrap or the core is entered: it may
 * refuse by throwing, and gives the check for what that wrap returns.
 */
export function callOnion<In, Out>(
  call: Step,
  hook: 'wrapModelCall' | 'wrapToolCall',
  value: In,
  core: (value: In, step: Step) => Awaitable<Out>,
  acceptor: () => Accept<Out>,
): Out | Promise<Out> {
  const layers = call.run.plan(hook)

  function descend(parent: Step, value: In, index: number, signal?: AbortSignal): Out | Promise<Out> {
    const accept = acceptor()
    const layer = layers[index]
    const step = enter(parent, layer && 'hook', value, layer, hook)
    if (signal) follow(step, signal)
    if (!layer) return perform(step, () => core(value, step))

    const next: Next<In, Out> = (inner, options) => {
      try {
        demand(inner && (!step.child || step.child.done), step, 'pass next a value, one call at a time')
        if (step.child) step.attempt++
        if (inner !== value) step.outcome ??= 'changed'
        return Promise.resolve(descend(step, inner, index + 1, options?.signal))
      } catch (error) {
        const rejected = Promise.reject(error)
        rejected.catch(ignore)
        return rejected
      }
    }
    return perform<Out>(
      step,
      () => (layer.middleware as unknown as Hooks)[hook](value, next, new HookContext(step)),
      (result) => {
        const { child } = step
        // A hook that dropped its promise may have chained on it, where a rejection would go unhandled.
        if (child) child.reject = undefined
        demand(result && (!child || child.done), step, 'await next() and return a result')
        if (result !== child?.value) step.outcome ??= child ? 'changed' : 'answered-early'
        return accept(result, step)
      },
    )
  }

  return descend(call, value, 0)
}
