import { optionError } from './errors.js'
import type { Middleware, RunInfo } from './middleware.js'

const HOOKS = [
  'state',
  'beforeAgent',
  'beforeModel',
  'wrapModelCall',
  'guardModelCall',
  'filterText',
  'afterModel',
  'wrapToolCall',
  'guardToolCall',
  'confirmToolCall',
  'filterToolData',
  'onError',
  'afterAgent',
  'onEvent',
] as const

export type HookName = (typeof HOOKS)[number]

export interface Layer {
  id: string
  /** The place in the whole stack, outermost first. */
  index: number
  middleware: Middleware
}

/** For each hook, the layers that have it, outermost first. */
export type Plan = Record<HookName, Layer[]> & {
  layers: Layer[]
  /** The layers that the answer passes, innermost first. */
  outward: Layer[]
  /** Some layer may rewrite or refuse the answer, so none of it may leave before that layer returns. */
  holds: boolean
}

/** Whether a middleware keeps the answer from streaming. */
export const holdsStream = (middleware: Middleware): boolean =>
  !middleware.appendOnly && !!(middleware.wrapModelCall || middleware.afterModel)

/** Checks a stack and gives each layer its id. */
export function toLayers(stack: readonly Middleware[]): Layer[] {
  const ids = new Set<string>()
  return stack.map((middleware, index) => {
    if (typeof middleware !== 'object' || !middleware?.name) {
      throw optionError('middleware', `entry ${index} must be an object with a name. Call its factory.`)
    }
    const base = middleware.id ?? middleware.name
    let id = base
    for (let count = 2; ids.has(id); count++) id = `${base}#${count}`
    ids.add(id)
    return { id, index, middleware }
  })
}

function toPlan(layers: Layer[]): Plan {
  const byHook = HOOKS.map((hook) => [hook, layers.filter((layer) => layer.middleware[hook])])
  return {
    ...Object.fromEntries(byHook),
    layers,
    outward: layers.filter(({ middleware }) => middleware.filterText || middleware.afterModel).reverse(),
    holds: layers.some((layer) => holdsStream(layer.middleware)),
  }
}

/** Works the hook lists out once for each set of layers that the `when` conditions choose. */
export function planner(stack: readonly Middleware[]): (run: RunInfo) => Plan {
  const layers = toLayers(stack)
  const conditional = layers.filter((layer) => layer.middleware.when)
  const plans: Record<string, Plan> = {}
  return (run) => {
    const skipped = conditional.filter((layer) => !layer.middleware.when?.(run))
    const key = skipped.map((layer) => layer.index).join()
    plans[key] ??= toPlan(layers.filter((layer) => !skipped.includes(layer)))
    return plans[key]
  }
}
