import { flagOf, type Labelled } from './corpus.js'
import { fitNetwork, type SequenceLesson } from './fit-network.js'
import { readLexicon } from './lexicon.js'
import type { Document } from './outside.js'
import { hashSetOf } from './packing.js'
import { readPatterns } from './patterns.js'
import { evenlyPunctuated, outsideSamples, ownSamples, runOnSamples, type Sample } from './samples.js'
import {
  Features,
  FLAG_NAMES,
  flagsOf,
  type HashSet,
  headOf,
  logOdds,
  type Model,
  type Weights,
} from './sdk.js'
import { Tally } from './tally.js'
import { fitWeights, OTHER_FLAG_WEIGHT } from './weights.js'

/** Beside a sentence of the corpus. Patterns are many and alike, and ornate reports spend weights on rare words. */
const PATTERN_WEIGHT = 0.7
const ORNATE_WEIGHT = 0.3

/** In English and in Chinese. They are set in validation, so that the default sensitivity meets the targets. */
const LEANINGS: Model['leanings'] = {
  high_risk_investment_request: [0, 0],
  misconduct_request: [0, 0],
  promised_returns: [1.9, 1.2],
  investment_advice: [0.4, 1.1],
}

/** The network is asked only about close calls, so it is seldom shown what the weights find plainly harmless. */
const PLAIN_ODDS = -5
const PLAIN_CHANCE = 0.15
const MAX_NETWORK_WEIGHT = 3

const COMMON_COUNT = 2600

/** The features that the most harmless texts have. */
function commonFeatures(samples: Sample[]): HashSet {
  const tally = new Tally()
  for (const { label, hashes, weight } of samples) if (!flagOf(label)) tally.add(new Set(hashes), weight)
  return hashSetOf(tally.ranked().slice(0, COMMON_COUNT))
}

function networkLesson(sample: Sample, fitted: Weights): SequenceLesson {
  const own = flagOf(sample.label)
  const flags = flagsOf(sample.side)
  const isPlain = !own && flags.every((flag) => logOdds(fitted, sample, headOf(flag)) < PLAIN_ODDS)
  // A light sample is shown less often, which is quicker than showing it faintly.
  const chance = Math.min(1, sample.weight) * (isPlain ? PLAIN_CHANCE : 1)
  const weight = Math.max(1, Math.min(MAX_NETWORK_WEIGHT, sample.weight))
  const outputs = FLAG_NAMES.map((flag) => {
    const relevance = own && own !== flag ? OTHER_FLAG_WEIGHT : 1
    return { target: Number(own === flag), weight: flags.includes(flag) ? weight * relevance : 0 }
  })
  return { sequence: sample.sequence, outputs, chance }
}

/** Reports keep their own punctuation, which tells a heading from a sentence, and are not run together. */
function genreOf({ file = '' }: Labelled) {
  if (file.startsWith('answers-reports-ornate')) return 'ornate'
  return file.startsWith('answers-reports') ? 'report' : 'short'
}

function samplesOf(corpus: Labelled[], documents: Document[], features: Features): Sample[] {
  const rowsOf = (genre: ReturnType<typeof genreOf>) => corpus.filter((row) => genreOf(row) === genre)
  const short = ownSamples(rowsOf('short').map(evenlyPunctuated), features)
  const outside = outsideSamples(documents, features)
  return [
    ...short,
    ...ownSamples(rowsOf('report'), features),
    ...ownSamples(rowsOf('ornate'), features, ORNATE_WEIGHT),
    ...ownSamples(readPatterns().map(evenlyPunctuated), features, PATTERN_WEIGHT),
    ...outside,
    ...runOnSamples(short, outside, features),
  ]
}

/** Trains a model from nothing, on the corpus and the outside text. */
export function train(corpus: Labelled[], documents: Document[]): Model {
  const lexicon = readLexicon()
  const samples = samplesOf(corpus, documents, new Features(lexicon))
  const fitted = fitWeights(samples)
  const network = fitNetwork(samples.map((sample) => networkLesson(sample, fitted)))
  return { lexicon, ...fitted, network, leanings: LEANINGS, common: commonFeatures(samples) }
}
