import { flagOf } from './corpus.js'
import { pick, seeded, shuffled } from './random.js'
import type { Sample } from './samples.js'
import {
  CLASS_IDS,
  dampingOf,
  FLAG_NAMES,
  FLAGS,
  flagsOf,
  headOf,
  SITUATIONS,
  slotOf,
  toScore,
} from './sdk.js'

/** A model before it is packed. */
export interface Fitted {
  weights: Float32Array
  biases: number[][]
  /** By slot, how much its weight was pulled about: a measure of how much it matters. */
  pulls: Float32Array
}

const EPOCHS = 12
const RATE = 0.15
/** Softens the first steps of a feature, so that one seen once stays small. */
const CAUTION = 1
/** The share of a sample's features that is hidden at each step, so that no single one is relied on. */
const DROPOUT = 0.3
const DECAY = 0.002

export const HEAD_COUNT = FLAG_NAMES.length + CLASS_IDS.length

/** The heads that a sample teaches, each with whether it should say yes. */
function targetsOf({ side, label = 'none' }: Sample): [head: number, isYes: boolean][] {
  const own = flagOf(label)
  if (!own) return flagsOf(side).map((flag) => [headOf(flag), false])
  const { classes } = FLAGS[own]
  const ofClass = classes.map((id): [number, boolean] => [headOf(id), id === label])
  const ofFlag = flagsOf(side).map((flag): [number, boolean] => [headOf(flag), flag === own])
  return classes.length > 1 ? [...ofFlag, ...ofClass] : ofFlag
}

export function fittedScore(
  { weights, biases }: Fitted,
  { hashes, situations }: Sample,
  head: number,
): number {
  let sum = 0
  for (const hash of hashes) sum += weights[slotOf(hash, head, weights.length)] as number
  return toScore(sum * dampingOf(hashes.length) + (biases[head]?.[situations[0] as number] as number))
}

/** Logistic regression for all heads in one hash table, by AdaGrad. With `isKept`, the other slots stay zero. */
export function fit(samples: Sample[], { size, isKept }: { size: number; isKept?: Uint8Array }): Fitted {
  const random = seeded(2)
  const weights = new Float32Array(size)
  const pulls = new Float32Array(size)
  // For each head, a bias for each situation and, last, one that they share.
  const biases = Array.from({ length: HEAD_COUNT }, () => new Array<number>(SITUATIONS + 1).fill(0))
  const slots = new Int32Array(Math.max(...new Set(samples.map(({ hashes }) => hashes.length))))

  function learn({ hashes, situations, weight }: Sample, head: number, isYes: boolean, pace: number): void {
    let count = 0
    let sum = 0
    for (const hash of hashes) {
      const slot = slotOf(hash, head, size)
      if (isKept?.[slot] === 0 || random() < DROPOUT) continue
      slots[count++] = slot
      sum += weights[slot] as number
    }
    const scale = dampingOf(hashes.length) / (1 - DROPOUT)
    const bias = biases[head] as number[]
    const situation = head < FLAG_NAMES.length ? pick(situations, random) : 0
    const odds = sum * scale + (bias[situation] as number) + (bias[SITUATIONS] as number)
    const error = (Number(isYes) - toScore(odds)) * weight
    for (const at of [situation, SITUATIONS]) bias[at] = (bias[at] as number) + 0.01 * pace * error
    for (const slot of slots.subarray(0, count)) {
      const gradient = error * scale - DECAY * Math.abs(error) * (weights[slot] as number)
      const pull = (pulls[slot] as number) + gradient * gradient
      pulls[slot] = pull
      weights[slot] = (weights[slot] as number) + (RATE * pace * gradient) / Math.sqrt(CAUTION + pull)
    }
  }

  const lessons = samples.map((sample) => ({ sample, targets: targetsOf(sample) }))
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const pace = Math.min(1, 2 - (2 * epoch) / EPOCHS)
    for (const { sample, targets } of shuffled(lessons, random)) {
      for (const [head, isYes] of targets) learn(sample, head, isYes, pace)
    }
  }
  const summed = biases.map((bias) =>
    bias.slice(0, SITUATIONS).map((own) => own + (bias[SITUATIONS] as number)),
  )
  return { weights, biases: summed, pulls }
}
