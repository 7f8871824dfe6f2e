import { type RedactOptions, redact, redactData } from '@stockpilot/hooks'
import type { StackLayer } from './store'

/** Masks what the default detection finds, and what the given options of the stack's `pii` layers add to it. */
function mask(text: string, layers: readonly StackLayer[], names: readonly (keyof RedactOptions)[]): string {
  const taught = layers
    .filter(({ use }) => use === 'pii')
    .map(({ options }): RedactOptions => Object.fromEntries(names.map((name) => [name, options?.[name]])))
  return redact(taught.reduce((rest, options) => redact(rest, options), text))
}

export const maskQuestion = (text: string, layers: readonly StackLayer[]) =>
  mask(text, layers, ['known', 'custom'])

/** For options and code. A custom pattern is written for prose, and might match an option's own keyword. */
export const maskSetting = (text: string, layers: readonly StackLayer[]) => mask(text, layers, ['known'])

/** The stack without personal data: none in its options, and none of the values that `pii` was given as known. */
export const maskLayers = (layers: readonly StackLayer[]): StackLayer[] =>
  layers.map((layer) => {
    if (!layer.options) return layer
    const { known: _, ...options } = layer.options
    return {
      ...layer,
      options: redactData(options, (text) => maskSetting(text, layers)) as StackLayer['options'],
    }
  })
