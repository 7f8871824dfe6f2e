import type { Middleware } from '@stockpilot/hooks'
import { type BuiltInName, checkStack, type Finding } from '@stockpilot/hooks/stack'
import { CATALOG, isBuiltIn } from './catalog'
import type { StackLayer } from './store'

/** What `checkStack` needs to know of a layer. */
export interface LayerShape {
  hooks: string[]
  appendOnly: boolean
}

function builtInShape(use: BuiltInName, options: StackLayer['options']): LayerShape {
  const action = use === 'grounding' ? options?.action : undefined
  const repeatsCalls = use === 'retry' || use === 'fallback' || action === 'retry'
  const hooks = [
    CATALOG[use].atEntry && 'beforeAgent',
    repeatsCalls && 'wrapModelCall',
    action && 'afterModel',
  ]
  return {
    hooks: hooks.filter((hook) => typeof hook === 'string'),
    appendOnly: action !== 'block' && action !== 'retry',
  }
}

/** As much of a layer as `checkStack` looks at. The real ones are made only in the worker, on the first run. */
function standIn({ use, id, options }: StackLayer, shapes: Record<string, LayerShape>): Middleware {
  const { hooks = [], appendOnly } = (isBuiltIn(use) ? builtInShape(use, options) : shapes[use]) ?? {}
  return { name: use, id, appendOnly, ...Object.fromEntries(hooks.map((hook) => [hook, () => {}])) }
}

/** Mistakes in the order. `shapes` describes the user's own layers, by name. */
export const findingsOf = (
  layers: readonly StackLayer[],
  shapes: Record<string, LayerShape> = {},
): Finding[] =>
  checkStack(layers.filter(({ enabled }) => enabled !== false).map((layer) => standIn(layer, shapes)))
