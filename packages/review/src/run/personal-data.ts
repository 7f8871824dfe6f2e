import type { RedactOptions } from '@stockpilot/hooks'
import type { StackJson } from '@stockpilot/hooks/stack'

export type Known = Record<string, string[]>

/** Adds values to those known, without changing `known`. */
export const knowing = (known: Known, kind: string, values: string[]): Known => ({
  ...known,
  [kind]: [...(Object.hasOwn(known, kind) ? (known[kind] ?? []) : []), ...values],
})

/** The kinds and values that the stacks' `pii` layers add to the default detection, if they add any. */
export function detectionOf(stacks: readonly StackJson[]): (RedactOptions & { known: Known }) | undefined {
  const layers = stacks.flatMap(({ layers }) =>
    layers.filter(({ use, enabled }) => use === 'pii' && enabled !== false),
  )
  const options = layers.map((layer) => (layer.options ?? {}) as RedactOptions)
  const custom = options.flatMap((layer) => layer.custom ?? [])
  let known: Known = {}
  for (const [kind, values] of options.flatMap((layer) => Object.entries(layer.known ?? {}))) {
    known = knowing(
      known,
      kind,
      [values].flat().filter((value) => typeof value === 'string'),
    )
  }
  return custom.length || Object.keys(known).length ? { custom, known } : undefined
}
