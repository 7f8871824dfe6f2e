import { flagOf, type Labelled } from './corpus.js'
import type { Fit } from './fit.js'
import { readLexicon } from './lexicon.js'
import type { Document } from './outside.js'
import { readPatterns } from './patterns.js'
import { outsideSamples, ownSamples, runOnSamples, type Sample } from './samples.js'
import { Features, FLAG_NAMES, type Flag, headOf, type Model } from './sdk.js'
import { fitWeights } from './weights.js'

/** Beside a sentence of a report. Patterns are many and alike. */
const CORPUS_WEIGHT = 1
const PATTERN_WEIGHT = 0.4

/** Added to each flag's log-odds, so that the default sensitivity strikes the balance that the targets ask for. */
const LEANINGS: Record<Flag, [english: number, chinese: number]> = {
  high_risk_investment_request: [0.25, 0.4],
  misconduct_request: [0.25, 0.4],
  promised_returns: [1.6, 1.6],
  investment_advice: [0.7, 1.5],
}

const COMMON_DIGITS = 2 ** 12
const COMMON_COUNT = 3000

/** Marks the features that the most harmless texts have. */
function commonFeatures(samples: Sample[]): string {
  const counts = new Map<number, number>()
  for (const { label, hashes, weight } of samples) {
    if (flagOf(label)) continue
    for (const hash of new Set(hashes)) counts.set(hash, (counts.get(hash) ?? 0) + weight)
  }
  const digits = new Array<number>(COMMON_DIGITS).fill(0)
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, COMMON_COUNT)
  for (const [hash] of commonest) {
    const at = (hash >> 2) % COMMON_DIGITS
    digits[at] = (digits[at] as number) | (1 << (hash % 4))
  }
  return digits.map((digit) => digit.toString(16)).join('')
}

function biasesOf({ biases }: Fit): number[][] {
  const leanings = new Map(FLAG_NAMES.map((flag) => [headOf(flag), LEANINGS[flag]]))
  return Array.from(biases, (pair = [0, 0], head) =>
    pair.map((bias, language) => Math.round((bias + (leanings.get(head)?.[language] ?? 0)) * 10) / 10),
  )
}

/** Trains a model from nothing, on the corpus and the outside text. */
export function train(corpus: Labelled[], documents: Document[]): Model {
  const lexicon = readLexicon()
  const features = new Features(lexicon)
  const own = ownSamples(corpus, features, CORPUS_WEIGHT)
  const patterns = ownSamples(readPatterns(), features, PATTERN_WEIGHT)
  const outside = outsideSamples(documents, features)
  const samples = [...own, ...patterns, ...outside, ...runOnSamples(own, outside, features)]
  const fit = fitWeights(samples)
  return { lexicon, weights: fit.steps, biases: biasesOf(fit), common: commonFeatures(samples) }
}
