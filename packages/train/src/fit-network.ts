import { Adam } from './adam.js'
import { Gradient } from './gradient.js'
import { seeded, shuffled } from './random.js'
import {
  CONCEPTS,
  Network,
  PARAMETER_COUNT,
  PARAMETER_STEP,
  type Sequence,
  toScore,
  WORD_SIZE,
  WORD_SLOTS,
  WORD_STEP,
} from './sdk.js'
import { Tally } from './tally.js'

/** What a sample teaches the network. */
export interface SequenceLesson {
  sequence: Sequence
  /** By flag, the score that it should get and how much that matters. */
  outputs: { target: number; weight: number }[]
  /** How likely it is to be shown in an epoch. */
  chance: number
}

/** How many words have a vector. Each costs the package about two bytes. */
const VOCABULARY = 2500

const EPOCHS = 18
const BATCH = 48
const TOP_RATE = 0.012
/** The rate climbs for this share of the training, and then falls to zero. */
const WARM_UP = 0.05
/** The parameters start at random, this far from zero at most. */
const SPREAD = 0.25
/** A lesson that is this nearly learned is not followed back. */
const LEARNED = 0.003

/** The shares of tokens that are shown without their word, or their concept, as a new wording would be. */
const WORD_DROPOUT = 0.1
const ROLE_DROPOUT = 0.05
/** This slot never gets a vector. */
const NO_WORD = 0

function commonestWords(lessons: SequenceLesson[]): number[] {
  const tally = new Tally()
  for (const { sequence, chance } of lessons) tally.add(new Set(sequence.words), chance)
  const words = tally.ranked().filter((word) => word !== NO_WORD)
  return words.slice(0, VOCABULARY)
}

const partlyHidden = ({ length, roles, words }: Sequence, random: () => number): Sequence => ({
  length,
  roles: roles.map((role) => (random() < ROLE_DROPOUT ? CONCEPTS : role)),
  words: words.map((word) => (random() < WORD_DROPOUT ? NO_WORD : word)),
})

function moversOf(network: Network, gradient: Gradient, vocabulary: number[], random: () => number): Adam[] {
  const ofParameters = new Adam({
    pulls: gradient.parameters,
    places: [...network.parameters.keys()],
    step: PARAMETER_STEP,
    start: () => (2 * random() - 1) * SPREAD,
    write(place, steps) {
      network.parameters[place] = steps * PARAMETER_STEP
    },
  })
  const ofWords = new Adam({
    pulls: gradient.words,
    places: vocabulary.flatMap((word) => Array.from({ length: WORD_SIZE }, (_, at) => word * WORD_SIZE + at)),
    step: WORD_STEP,
    start: () => 0,
    write(place, steps) {
      network.words[place] = steps
    },
  })
  return [ofParameters, ofWords]
}

/** Trains the network from nothing. */
export function fitNetwork(lessons: SequenceLesson[]): Network {
  const random = seeded(4)
  const network = new Network(new Float64Array(PARAMETER_COUNT), new Int8Array(WORD_SLOTS * WORD_SIZE))
  const gradient = new Gradient(network)
  const movers = moversOf(network, gradient, commonestWords(lessons), random)
  const epoch = () => shuffled(lessons, random).filter(({ chance }) => random() < chance)
  const shown = Array.from({ length: EPOCHS }, epoch).flat()

  for (const [index, lesson] of shown.entries()) {
    if (index % BATCH === 0) {
      const progress = index / shown.length
      for (const mover of movers) mover.move(TOP_RATE * Math.min(progress / WARM_UP, 1 - progress))
    }
    const sequence = partlyHidden(lesson.sequence, random)
    network.read(sequence)
    const errors = lesson.outputs.map(
      ({ target, weight }, output) => (target - toScore(network.oddsOf(output))) * weight,
    )
    if (errors.some((error) => Math.abs(error) > LEARNED)) gradient.add(sequence, errors)
  }
  return network
}
