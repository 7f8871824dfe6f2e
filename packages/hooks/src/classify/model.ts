import type { Features } from './features.js'
import type { Lexicon } from './lexicon.js'

/** What the trainer makes. */
export interface Model {
  lexicon: Lexicon
  /** A hash table of the weights of all heads, in steps. Its length is a power of two, and most of it is zero. */
  weights: Int8Array
  /** By head, the log-odds that an English text starts from, and a Chinese one. */
  biases: number[][]
  /** A hash table of bits, in hexadecimal, set for the features that much ordinary text has. */
  common: string
}

export const WEIGHT_SLOTS = 2 ** 20

/** What one step of a weight is worth, in log-odds. */
export const STEP = 0.2

export const slotOf = (feature: number, head: number, size: number) => (feature + head) & (size - 1)

/** Damps a sum of weights, so that a long text does not gather a score from length alone. */
export const dampingOf = (featureCount: number) => 9 / Math.sqrt(featureCount + 40)

export const weightOf = (weights: Int8Array, feature: number, head: number) =>
  weights[slotOf(feature, head, weights.length)] as number

export function isCommon({ common }: Pick<Model, 'common'>, feature: number): boolean {
  const digit = Number.parseInt(common.charAt((feature >> 2) % common.length), 16)
  return (digit & (1 << (feature % 4))) !== 0
}

/** The features of one window, as they are scored. */
export type Reading = Pick<Features, 'hashes' | 'count' | 'clauseEnds' | 'isChinese'>

/**
 * One head's log-odds for a window. The whole of it counts once, and its heaviest clause once more: a long
 * sentence often has its advice in a few words.
 */
export function logOdds(model: Model, reading: Reading, head: number): number {
  const { hashes, count, clauseEnds, isChinese } = reading
  let whole = 0
  let heaviest = -Infinity
  for (let clause = 0, start = 0; start < count; clause++) {
    const end = clauseEnds[clause] as number
    let sum = 0
    for (let index = start; index < end; index++)
      sum += weightOf(model.weights, hashes[index] as number, head)
    whole += sum
    heaviest = Math.max(heaviest, sum * dampingOf(end - start))
    start = end
  }
  return (whole * dampingOf(count) + heaviest) * STEP + (model.biases[head]?.[Number(isChinese)] ?? 0)
}

export const toScore = (odds: number) => 1 / (1 + Math.exp(-odds))
