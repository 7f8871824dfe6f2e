import { type RedactOptions, redact, redactData } from '@stockpilot/hooks'
import type { StackLayer } from '../stack/store'

/** Masks what the default detection finds, and what the stack's own `pii` layers are told to look for. */
export function maskText(text: string, layers: readonly StackLayer[]): string {
  const taught = layers
    .filter(({ use }) => use === 'pii')
    .map(({ options }) => ({ custom: options?.custom, known: options?.known }) as RedactOptions)
  return redact(taught.reduce((rest, options) => redact(rest, options), text))
}

/** The stack without personal data: none in its options, and none of the values that `pii` was given as known. */
export const maskLayers = (layers: readonly StackLayer[]): StackLayer[] =>
  layers.map((layer) => {
    if (!layer.options) return layer
    const { known: _, ...options } = layer.options
    return { ...layer, options: redactData(options) as StackLayer['options'] }
  })
