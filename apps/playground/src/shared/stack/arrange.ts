import { startingLayer } from './catalog'
import { findingsOf } from './check'
import { editStack, freeName, type StackLayer } from './store'

/** The most layers that `parseStack` reads back. */
const MAX_LAYERS = 200

/** The layers with `layer` at `index`, whether it was among them or not. */
export const placed = (layers: readonly StackLayer[], layer: StackLayer, index: number): StackLayer[] =>
  layers.filter(({ id }) => id !== layer.id).toSpliced(index, 0, layer)

export const newLayer = (use: string, layers: readonly StackLayer[]): StackLayer => ({
  ...startingLayer(use),
  id: freeName(
    use,
    layers.map(({ id }) => id),
  ),
})

export const placeLayer = (layer: StackLayer, index: number) =>
  editStack(({ layers }) => ({ layers: placed(layers, layer, index).slice(0, MAX_LAYERS) }))

/** The innermost place where a new layer makes the fewest mistakes of order. */
export function bestPlace(layers: readonly StackLayer[], layer: StackLayer): number {
  const mistakes = Array.from(
    { length: layers.length + 1 },
    (_, index) => findingsOf(placed(layers, layer, index)).length,
  )
  return mistakes.lastIndexOf(Math.min(...mistakes))
}
