import { hookError, optionError } from './errors.js'
import type { Middleware } from './middleware.js'

export type HookName = Exclude<keyof Middleware, 'name' | 'id' | 'when' | 'appendOnly'>

export interface Layer {
  id: string
  /** The place in the whole stack, outermost first. */
  index: number
  middleware: Middleware
}

/** Gives the layers that have a hook, outermost first. With no hook, it gives them all. */
export type Plan = (hook?: HookName) => Layer[]

/** Whether a middleware keeps the answer from streaming, because it may rewrite or refuse it. */
export const holdsStream = ({ middleware }: Layer) =>
  !middleware.appendOnly && (middleware.wrapModelCall || middleware.afterModel)

const MISSPELT_HOOK = /^(before|after)(?!(Agent|Model)?$)|^wrap(?!(Model|Tool)Call$)[A-Z_]/

/** Checks a stack and gives each layer its id. */
export function toLayers(stack: readonly Middleware[]): Layer[] {
  if (!Array.isArray(stack)) throw optionError('middleware', 'must be an array.')
  const counts = new Map<string, number>()
  return stack.map((middleware, index) => {
    if (typeof middleware !== 'object' || !middleware?.name) {
      throw optionError('middleware', `entry ${index} must be an object with a name: pii(), not pii.`)
    }
    const { name, id = name } = middleware
    for (const [key, value] of Object.entries(middleware))
      if (typeof value === 'function' && MISSPELT_HOOK.test(key))
        throw hookError(name, `there is no hook "${key}".`)
    const count = (counts.get(id) ?? 0) + 1
    counts.set(id, count)
    return { id: count > 1 ? `${id}#${count}` : id, index, middleware }
  })
}

/** Works each hook's list out once, when it is first needed. */
export function toPlan(layers: Layer[]): Plan {
  const lists: { [Hook in HookName]?: Layer[] } = {}
  // biome-ignore lint/suspicious/noAssignInExpressions: a cache
  return (hook) => (hook ? (lists[hook] ??= layers.filter((layer) => layer.middleware[hook])) : layers)
}
