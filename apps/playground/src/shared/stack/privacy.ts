import { createRedactor, type PiiOptions, type RedactOptions } from '@stockpilot/hooks'
import type { LayerJson } from '@stockpilot/hooks/stack'

function mergeByKind(records: readonly (object | undefined)[]): Record<string, string[]> {
  const merged: Record<string, string[]> = {}
  for (const [kind, values] of records.flatMap((record) => Object.entries(record ?? {})))
    merged[kind] = [...(merged[kind] ?? []), values ?? []].flat()
  return merged
}

/** What a stack's `pii` layers add to the default detection, even those that are switched off or skipped. */
export function taughtBy(layers: readonly LayerJson[]): RedactOptions {
  const taught = layers.flatMap(({ use, options = {} }) => (use === 'pii' ? [options as PiiOptions] : []))
  return {
    known: mergeByKind(taught.map(({ known }) => known)),
    fields: mergeByKind(taught.map(({ fields }) => fields)),
    custom: taught.flatMap(({ custom = [] }) => custom),
  }
}

interface Surroundings {
  layers: readonly LayerJson[]
  /** Lists of messages. A value that is found in them is replaced here too. */
  conversations?: readonly unknown[]
}

/** `value` with an invented value of the same kind in place of each piece of personal data. */
export const inventValues = <Value>(value: Value, { layers, conversations = [] }: Surroundings) =>
  createRedactor({ ...taughtBy(layers), replaceWith: 'invented' })
    .learn(...conversations, value)
    .data(value) as Value
