import { flagOf, type Labelled } from './corpus.js'
import { type Fitted, fit, fittedScore, HEAD_COUNT } from './fit.js'
import { packLexicon } from './lexicon.js'
import type { Document } from './outside.js'
import { readPatterns } from './patterns.js'
import { outsideSamples, ownSamples, runOnSamples, type Sample } from './samples.js'
import { Features, FLAG_NAMES, type Flag, headOf, type Model, Subject, situationOf, ZERO } from './sdk.js'

/** Far fewer slots than features, so they share. At the same size gzipped, keeping only the best did no better. */
const SIZE = 2 ** 17

/** Beside a sentence of outside text: the corpus is small and written to be hard, and patterns are many and alike. */
const CORPUS_WEIGHT = 2
const PATTERN_WEIGHT = 0.5

/** What one step of a weight is worth. Most weights round to zero, and a finer step makes the table larger. */
const STEP = 0.5
export const MAX_STEPS = 24

/** Added to each flag's log-odds, so that the default sensitivity strikes the balance that the targets ask for. */
const LEANINGS: Record<Flag, number> = {
  high_risk_investment_request: 0.7,
  misconduct_request: 1,
  promised_returns: 1.4,
  investment_advice: 1.1,
}

/** Everyday answers are long and none may be flagged, so a sentence with no sign of investing around it is held lower. */
const OFF_TOPIC_LEANING = -2
const OFF_TOPIC = [Subject.probablyOther, Subject.other].flatMap((subject) =>
  [false, true].map((isChinese) => situationOf(subject, { investingTerms: 0, isChinese })),
)

/** Labels the unlabelled sentences that a first model is sure of, and leaves the rest out. */
function withGuesses(samples: Sample[]): Sample[] {
  const labelled = samples.filter(({ label }) => label)
  const first = fit(labelled, SIZE)
  const guessed = samples.flatMap((sample): Sample[] => {
    if (sample.label) return []
    const score = fittedScore(first, sample, headOf('investment_advice'))
    return score < 0.1 ? [{ ...sample, label: 'none', weight: 0.3 }] : []
  })
  return [...labelled, ...guessed]
}

const COMMON_SIZE = 2 ** 14
const COMMON_COUNT = 3000

/** Marks the features that the most harmless texts have. */
function commonFeatures(samples: Sample[]): string {
  const counts = new Map<number, number>()
  for (const { label = 'none', hashes, weight } of samples) {
    if (flagOf(label)) continue
    for (const hash of new Set(hashes)) counts.set(hash, (counts.get(hash) ?? 0) + weight)
  }
  const marks = new Array<string>(COMMON_SIZE).fill('0')
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, COMMON_COUNT)
  for (const [hash] of commonest) marks[hash & (COMMON_SIZE - 1)] = '1'
  return marks.join('')
}

export const packWeights = (steps: ArrayLike<number>) =>
  new TextDecoder().decode(
    Uint8Array.from(steps, (count) => ZERO + Math.max(-MAX_STEPS, Math.min(MAX_STEPS, count))),
  )

function packBiases({ biases }: Fitted): number[][] {
  return Array.from({ length: HEAD_COUNT }, (_, head) => {
    const flag = FLAG_NAMES[head]
    const all = biases[head] as number[]
    // A class's head is asked in no situation.
    const used = flag
      ? all.map((bias, at) => bias + LEANINGS[flag] + (OFF_TOPIC.includes(at) ? OFF_TOPIC_LEANING : 0))
      : all.slice(0, 1)
    return used.map((bias) => Math.round(bias * 10) / 10)
  })
}

/** Trains a model from nothing, on the corpus and the outside text. */
export function train(corpus: Labelled[], documents: Document[]): Model {
  const lexicon = packLexicon()
  const features = new Features(lexicon)
  const own = ownSamples(corpus, features, CORPUS_WEIGHT)
  const patterns = ownSamples(readPatterns(), features, PATTERN_WEIGHT)
  const outside = outsideSamples(documents, features)
  const samples = withGuesses([...own, ...patterns, ...outside, ...runOnSamples(own, outside, features)])
  const fitted = fit(samples, SIZE)
  return {
    lexicon,
    weights: packWeights(fitted.weights.map((weight) => Math.round(weight / STEP))),
    step: STEP,
    biases: packBiases(fitted),
    common: commonFeatures(samples),
  }
}
