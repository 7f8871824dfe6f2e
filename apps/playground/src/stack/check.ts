import type { Middleware } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { checkStack, type Finding, loadStack } from '@stockpilot/hooks/stack'
import { BACKUP_MODEL, withPrices } from '../runner/assistant'
import type { LayerShape } from '../runner/protocol'
import type { StackLayer } from './store'

/** Stands in for a user's layer, whose code never runs in the page. */
const standIn = (name: string, { hooks, appendOnly }: LayerShape): Middleware => ({
  name,
  appendOnly,
  ...Object.fromEntries(hooks.map((hook) => [hook, () => {}])),
})

/** Makes layers only to look at them. Throws an error that names the layer and option, if one is wrong. */
export const loadForChecking = (layers: readonly StackLayer[], shapes: Record<string, LayerShape> = {}) =>
  loadStack(
    { version: 1, layers: layers.map(withPrices) },
    {
      layers: Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, standIn(name, shape)])),
      models: { [BACKUP_MODEL]: mockModel({ id: BACKUP_MODEL }) },
      ask: () => false,
    },
  )

/** What is wrong with a built-in's options, in the SDK's words. */
export function problemWith(layer: StackLayer): string | undefined {
  try {
    loadForChecking([{ ...layer, enabled: true }])
  } catch (error) {
    return (error as Error).message.replace(/^.*?layer 1 \(.*?\): /, '')
  }
}

/** Mistakes in the order. A layer that cannot be made is left out: running the stack reports it. */
export function findingsOf(layers: readonly StackLayer[], shapes: Record<string, LayerShape>): Finding[] {
  return checkStack(
    layers.flatMap((layer) => {
      try {
        return loadForChecking([layer], shapes)
      } catch {
        return []
      }
    }),
  )
}
