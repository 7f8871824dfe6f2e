import { HookContext } from './context.js'
import { hookError } from './errors.js'
import type { Awaitable, Context, Next } from './middleware.js'
import type { HookName, Layer } from './plan.js'
import { ignore, type Step } from './step.js'

type Hooks = Record<HookName, (...values: unknown[]) => unknown>

/** Throws unless `value` is fit for what the step's hook must return. */
export type Accept<T> = (value: T, step: Step) => T

export const badReturn = ({ layer, hook }: Step, expected: string) =>
  hookError(layer?.middleware.name, `${hook} must return ${expected}.`)

/** Calls one layer's hook with a value. Gives what the hook returns, or that value if it returns nothing. */
export function callHook<T>(parent: Step, layer: Layer, hook: HookName, value: T, accept?: Accept<T>) {
  const step = parent.enter('hook', value, layer, hook)
  const ctx: Context = new HookContext(step, layer)
  const hooks = layer.middleware as unknown as Hooks
  return step.perform(
    () => (hook === 'beforeAgent' ? hooks[hook](ctx) : hooks[hook](value, ctx)) as Awaitable<T | undefined>,
    (result) => {
      if (!accept) return value
      if (result != null && result !== value) step.outcome ??= 'changed'
      // Checked even when it is the same object, which the hook may have changed in place.
      return accept(result ?? value, step)
    },
  )
}

/** Passes a value through a hook of each layer in turn. Makes no promise unless a hook does. */
export function callHooks<T>(
  parent: Step,
  layers: Layer[],
  hook: HookName,
  value: T,
  accept?: Accept<T>,
  from = 0,
): T | Promise<T> {
  for (let index = from; index < layers.length; index++) {
    const result = callHook(parent, layers[index] as Layer, hook, value, accept)
    if (result instanceof Promise) {
      return result.then((next) => callHooks(parent, layers, hook, next, accept, index + 1))
    }
    value = result
  }
  return value
}

/** One kind of onion: its hook, what lies at its core, and what each layer must hand back. */
export interface Onion<In, Out> {
  hook: 'wrapModelCall' | 'wrapToolCall'
  /** Runs before each `next`, and may refuse it by throwing. */
  onNext?(): void
  core(value: In, step: Step): Awaitable<Out>
  accept: Accept<Out>
}

/** Runs the wraps from `index` inward, then the core. */
export function callOnion<In, Out>(
  onion: Onion<In, Out>,
  parent: Step,
  value: In,
  index = 0,
  signal?: AbortSignal,
): Out | Promise<Out> {
  const layer = parent.run.plan[onion.hook][index]
  const step = layer ? parent.enter('hook', value, layer, onion.hook) : parent.enter('scope')
  step.follow(signal)
  if (!layer) return step.perform(() => onion.core(value, step))

  const { name } = layer.middleware
  const next: Next<In, Out> = (inner, options) => {
    try {
      if (!inner) throw hookError(name, 'next needs the request or call to pass on.')
      if (step.child?.open) throw hookError(name, 'next was called again before it had settled.')
      onion.onNext?.()
      if (step.child) step.attempt++
      if (inner !== value) step.outcome ??= 'changed'
      return Promise.resolve(callOnion(onion, step, inner, index + 1, options?.signal))
    } catch (error) {
      const rejected = Promise.reject(error)
      rejected.catch(ignore)
      return rejected
    }
  }
  return step.perform(
    () =>
      (layer.middleware as unknown as Hooks)[onion.hook](value, next, new HookContext(step, layer)) as Out,
    (result) => {
      const { child } = step
      if (!result || child?.open) {
        // The hook may have chained on the dropped promise, where a rejection would go unhandled.
        if (child) child.reject = undefined
        throw badReturn(step, 'a result: await or return next()')
      }
      if (result !== child?.value) step.outcome ??= child ? 'changed' : 'answered-early'
      return onion.accept(result, step)
    },
  )
}
