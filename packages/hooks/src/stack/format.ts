import * as v from 'valibot'
import { documentError, readDocument } from './document.js'

const MAX_LAYERS = 200

const layer = v.strictObject({
  /** The name of a built-in, or of a layer in `extras.layers`. */
  use: v.string(),
  /** Names the layer in events and findings. */
  id: v.optional(v.pipe(v.string(), v.nonEmpty())),
  /** Default: true. */
  enabled: v.optional(v.boolean()),
  /** The layer takes part only in runs with one of these roles. An empty list is no restriction. */
  roles: v.optional(v.array(v.string())),
  /** Runs with one of these roles skip the layer. */
  exceptRoles: v.optional(v.array(v.string())),
  options: v.optional(v.record(v.string(), v.unknown())),
})

const schema = v.strictObject({
  version: v.literal(1),
  name: v.optional(v.string()),
  /** Outermost first. */
  layers: v.pipe(v.array(layer), v.maxLength(MAX_LAYERS)),
})

export type LayerJson = v.InferOutput<typeof layer>
export type StackJson = v.InferOutput<typeof schema>

/** The six layers that most assistants want, in an order that `checkStack` finds nothing wrong with. */
export const defaultStack: StackJson = {
  version: 1,
  layers: ['logging', 'rateLimit', 'guardrail', 'pii', 'budget', 'trace'].map((use) => ({ use })),
}

/** Checks the shape of a stack, given as JSON text or parsed. `loadStack` also checks each layer's options. */
export function parseStack(json: unknown): StackJson {
  const stack = readDocument(json, { name: 'stack', version: 1, maxChars: 1_000_000, schema })
  const ids = stack.layers.flatMap(({ id }) => id ?? [])
  const repeated = ids.find((id, index) => ids.indexOf(id) < index)
  if (repeated) throw documentError('stack', `two layers have the id "${repeated}".`)
  return stack
}
