import type { RedactOptions } from '@stockpilot/hooks'
import type { StackJson } from '@stockpilot/hooks/stack'

type Known = Record<string, string[]>

/** Pairs of kind and value, as the `known` option takes them. */
function toKnown(pairs: (readonly [kind: string, value: string])[]): Known {
  const known = new Map<string, string[]>()
  for (const [kind, value] of pairs) (known.get(kind) ?? known.set(kind, []).get(kind))?.push(value)
  return Object.fromEntries(known)
}

/** The reverse of `toKnown`. */
const pairsOf = (known: RedactOptions['known'] = {}) =>
  Object.entries(known).flatMap(([kind, values]) =>
    [values].flat().flatMap((value) => (value ? [[kind, value] as const] : [])),
  )

/** The kinds and values that the stacks' `pii` layers add to the default detection, if they add any. */
export function detectionOf(stacks: readonly StackJson[]): RedactOptions | undefined {
  const layers = stacks.flatMap(({ layers }) =>
    layers.filter(({ use, enabled }) => use === 'pii' && enabled !== false),
  )
  const options = layers.map((layer) => (layer.options ?? {}) as RedactOptions)
  const custom = options.flatMap((layer) => layer.custom ?? [])
  const known = options.flatMap((layer) => pairsOf(layer.known))
  return custom.length || known.length ? { custom, known: toKnown(known) } : undefined
}
