import { createRedactor, type PiiOptions } from '@stockpilot/hooks'
import type { LayerJson } from '@stockpilot/hooks/stack'

interface Surroundings {
  /** Their `pii` layers, even those that are switched off, say what else counts as personal. */
  layers: readonly LayerJson[]
  /** The rest of the conversation. A value that was found there is replaced here too. */
  conversation?: unknown
}

/** `value` with an invented value of the same kind in place of each piece of personal data. */
export function inventValues<Value>(value: Value, { layers, conversation }: Surroundings): Value {
  const taught = layers.flatMap(({ use, options }) => (use === 'pii' ? [(options ?? {}) as PiiOptions] : []))
  const known: Record<string, string[]> = {}
  for (const options of taught)
    for (const [kind, values] of Object.entries(options.known ?? {}))
      known[kind] = [known[kind] ?? [], values].flat()
  const custom = taught.flatMap((options) => options.custom ?? [])
  const fields = Object.assign({}, ...taught.map((options) => options.fields))
  return createRedactor({ known, custom, fields, replaceWith: 'invented' })
    .learn(conversation, value)
    .data(value) as Value
}
