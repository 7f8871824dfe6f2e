import type { Middleware } from '@stockpilot/hooks'
import { checkStack, type Finding } from '@stockpilot/hooks/stack'
import { CATALOG, isBuiltIn } from './catalog'
import type { StackLayer } from './store'

/** What `checkStack` needs to know of a layer. */
export interface LayerShape {
  hooks: string[]
  appendOnly: boolean
}

/** As much of a layer as `checkStack` looks at. The real ones are made only in the worker, on the first run. */
function standIn({ use, id }: StackLayer, shapes: Record<string, LayerShape>): Middleware {
  const builtIn = isBuiltIn(use) && { hooks: CATALOG[use].atEntry ? ['beforeAgent'] : [], appendOnly: true }
  const { hooks = [], appendOnly } = builtIn || shapes[use] || {}
  return { name: use, id, appendOnly, ...Object.fromEntries(hooks.map((hook) => [hook, () => {}])) }
}

/** Mistakes in the order. `shapes` describes the user's own layers, by name. */
export const findingsOf = (
  layers: readonly StackLayer[],
  shapes: Record<string, LayerShape> = {},
): Finding[] =>
  checkStack(layers.filter(({ enabled }) => enabled !== false).map((layer) => standIn(layer, shapes)))
