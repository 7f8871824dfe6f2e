import type { Flag } from './classes.js'
import type { Features } from './features.js'
import { type HashSet, hasHash } from './hash.js'
import type { Lexicon } from './lexicon.js'
import type { Network } from './network.js'

/** The logistic regressions of all heads. */
export interface Weights {
  /** A hash table, in steps. Its length is a power of two, and most of it is zero. */
  weights: Int8Array
  /** By head, the log-odds that an English text starts from, and a Chinese one. */
  biases: number[][]
}

/** What the trainer makes. */
export interface Model extends Weights {
  lexicon: Lexicon
  network: Network
  /** What is added to each flag's log-odds, in English and in Chinese, to strike the default balance of mistakes. */
  leanings: Record<Flag, number[]>
  /** The features that much ordinary text has. */
  common: HashSet
}

export const WEIGHT_SLOTS = 2 ** 20

/** What one step of a weight is worth, in log-odds. */
export const STEP = 0.2

export const slotOf = (feature: number, head: number, size: number) => (feature + head) & (size - 1)

/** Damps a sum of weights, so that a long text does not gather a score from length alone. */
export const dampingOf = (featureCount: number) => 9 / Math.sqrt(featureCount + 40)

export const weightOf = (weights: Int8Array, feature: number, head: number) =>
  weights[slotOf(feature, head, weights.length)] as number

export const isCommon = ({ common }: Model, feature: number) => hasHash(common, feature)

/** The features of one window, as they are scored. */
export type Reading = Pick<Features, 'hashes' | 'count' | 'clauseEnds' | 'isChinese' | 'sequence'>

/**
 * One head's log-odds for a window. The whole of it counts once, and its heaviest clause once more: a long
 * sentence often has its advice in a few words.
 */
export function logOdds(model: Weights, reading: Reading, head: number): number {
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
