import type { Features } from './features.js'

/** What the trainer makes. The tables are strings, read where they lie, so loading them costs nothing. */
export interface Model {
  lexicon: string
  /** A hash table of the weights of all heads, one character each. Its length is a power of two. */
  weights: string
  /** What one step of a weight is worth, in log-odds. */
  step: number
  /** By head, the log-odds that a text starts from in each situation. */
  biases: number[][]
  /** A hash table with `1` for the features that much ordinary text has. Its length is a power of two. */
  common: string
}

/** The character code of a weight of zero. */
export const ZERO = 0x40

export const slotOf = (feature: number, head: number, size: number) => (feature + head * 7919) & (size - 1)

/** Damps the sum of a window's weights, so that a long sentence does not gather a score from length alone. */
export const dampingOf = (featureCount: number) => 4 / Math.cbrt(featureCount + 40)

export const weightOf = (weights: string, feature: number, head: number) =>
  weights.charCodeAt(slotOf(feature, head, weights.length)) - ZERO

export const isCommon = ({ common }: Pick<Model, 'common'>, feature: number) =>
  common[feature & (common.length - 1)] === '1'

/** One head's log-odds for a window. */
export function logOdds(model: Model, { hashes, count }: Features, head: number, situation: number): number {
  let sum = 0
  const { weights } = model
  for (let index = 0; index < count; index++) sum += weightOf(weights, hashes[index] as number, head)
  return sum * model.step * dampingOf(count) + (model.biases[head]?.[situation] ?? 0)
}

export const toScore = (odds: number) => 1 / (1 + Math.exp(-odds))
