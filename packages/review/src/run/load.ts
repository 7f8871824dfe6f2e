import type { Middleware, Model } from '@stockpilot/hooks'
import { mockModel, mockPrices } from '@stockpilot/hooks/mock'
import {
  type BuiltInName,
  type LayerJson,
  loadStack,
  optionSchemas,
  type StackExtras,
  type StackJson,
} from '@stockpilot/hooks/stack'

const takes = ({ use }: LayerJson, option: string) =>
  Object.hasOwn(optionSchemas, use) && option in optionSchemas[use as BuiltInName].entries

/** The mock stands in for the stack's first priced model, so that a limit on cost still applies. */
function priced(layer: LayerJson): LayerJson {
  if (!takes(layer, 'prices')) return layer
  const own = layer.options?.prices ?? {}
  if (typeof own !== 'object') return layer
  const prices = { mock: Object.values(own)[0] ?? mockPrices.mock, ...own }
  return { ...layer, options: { ...layer.options, prices } }
}

const unstored = (layer: LayerJson): LayerJson =>
  takes(layer, 'sink') ? { ...layer, options: { ...layer.options, sink() {} } } : layer

/** Stands in for what a stack asks of its app. Nothing is logged, and no one is there to approve a tool. */
function standIns(layers: LayerJson[]): StackExtras {
  const names = layers.flatMap(({ options }) => options?.models).filter((name) => typeof name === 'string')
  const models: Record<string, Model> = Object.fromEntries(names.map((name) => [name, mockModel()]))
  return {
    models,
    ask: () => false,
    options: { logging: { logger: { info() {}, error() {} } } },
  }
}

/** Makes a stack's middleware, with stand-ins for all that it asks of an app. */
export function loadForReview(stack: StackJson): Middleware[] {
  const layers = stack.layers.map(priced).map(unstored)
  return loadStack({ ...stack, layers }, standIns(layers))
}

/** The stack without the layers of some kinds. */
export const without = (stack: StackJson, kinds: string[]): StackJson => ({
  ...stack,
  layers: stack.layers.filter(({ use }) => !kinds.includes(use)),
})

/** Returns what spells a case's role as the stack does: spreadsheets and keyboards turn `analyst` into `Analyst`. */
export function rolesIn({ layers }: StackJson): (role: string | undefined) => string | undefined {
  const named = layers.flatMap(({ roles = [], exceptRoles = [] }) => [...roles, ...exceptRoles])
  const folded = (role: string) => role.normalize('NFKC').trim().toLowerCase()
  return (role) =>
    !role || named.includes(role) ? role : (named.find((name) => folded(name) === folded(role)) ?? role)
}

/** Makes `agent.run` go as it would for a reader of the stream: no layer holds the text so that it can retry. */
export const asStreamed = (layers: readonly Middleware[]): Middleware[] =>
  layers.map((layer) => (layer.retries ? Object.create(layer, { retries: { value: false } }) : layer))
