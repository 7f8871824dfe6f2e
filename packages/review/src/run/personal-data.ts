import type { RedactOptions } from '@stockpilot/hooks'
import type { LayerJson, StackJson } from '@stockpilot/hooks/stack'

/** Joins several options that each list some texts by kind. */
function joinByKind(options: RedactOptions['known'][]): Record<string, string[]> {
  const joined = new Map<string, string[]>()
  for (const [kind, texts] of options.flatMap((option = {}) => Object.entries(option)))
    joined.set(kind, [...(joined.get(kind) ?? []), ...[texts].flat().flatMap((text) => text || [])])
  return Object.fromEntries(joined)
}

/** The kinds, fields and values that some layers add to the default detection, if they add any. */
export function detectionAddedBy(layers: readonly LayerJson[]): RedactOptions | undefined {
  const options = layers
    .filter(({ use }) => use === 'pii')
    .map((layer) => (layer.options ?? {}) as RedactOptions)
  if (!options.some(({ custom, fields, known }) => custom || fields || known)) return undefined
  return {
    custom: options.flatMap(({ custom = [] }) => custom),
    fields: joinByKind(options.map(({ fields }) => fields)),
    known: joinByKind(options.map(({ known }) => known)),
  }
}

/** The same for whole stacks. A layer that is switched off is left out, since nothing has checked its options. */
export const detectionOf = (stacks: readonly StackJson[]) =>
  detectionAddedBy(stacks.flatMap(({ layers }) => layers).filter(({ enabled }) => enabled !== false))
