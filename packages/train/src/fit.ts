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
}

const EPOCHS = 10
const RATE = 0.18
/** Softens the first steps of a feature, so that one seen once stays small. */
const CAUTION = 1
/** The share of a sample's features that is hidden at each step, so that no single one is relied on. */
const DROPOUT = 0.3
/** Which class it is matters less than whether it is flagged, so its weights are kept small. */
const CLASS_WEIGHT = 0.2
const BIAS_RATE = 0.02
/** A promise is often advice too, and a request for misconduct a request for gain, so one says little against the other. */
const OTHER_FLAG_WEIGHT = 0.2

export const HEAD_COUNT = FLAG_NAMES.length + CLASS_IDS.length

/** What a sample teaches one head. */
interface Target {
  head: number
  isYes: boolean
  weight: number
}

function targetsOf({ side, label = 'none', weight }: Sample): Target[] {
  const own = flagOf(label)
  const ofFlags = flagsOf(side).map((flag) => ({
    head: headOf(flag),
    isYes: flag === own,
    weight: own && flag !== own ? weight * OTHER_FLAG_WEIGHT : weight,
  }))
  const classes = own && FLAGS[own].classes.length > 1 ? FLAGS[own].classes : []
  return [
    ...ofFlags,
    ...classes.map((id) => ({ head: headOf(id), isYes: id === label, weight: weight * CLASS_WEIGHT })),
  ]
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

/** Logistic regression for all heads in one hash table, by AdaGrad. */
export function fit(samples: Sample[], size: number): Fitted {
  const random = seeded(2)
  const weights = new Float32Array(size)
  const pulls = new Float32Array(size)
  // For each head, a bias for each situation and, last, one that they share.
  const biases = Array.from({ length: HEAD_COUNT }, () => new Array<number>(SITUATIONS + 1).fill(0))
  const slots = new Int32Array(Math.max(...new Set(samples.map(({ hashes }) => hashes.length))))

  function learn({ hashes, situations }: Sample, { head, isYes, weight }: Target, pace: number): void {
    let count = 0
    let sum = 0
    for (const hash of hashes) {
      if (random() < DROPOUT) continue
      const slot = slotOf(hash, head, size)
      slots[count++] = slot
      sum += weights[slot] as number
    }
    const scale = dampingOf(hashes.length) / (1 - DROPOUT)
    const bias = biases[head] as number[]
    const situation = head < FLAG_NAMES.length ? pick(situations, random) : 0
    const odds = sum * scale + (bias[situation] as number) + (bias[SITUATIONS] as number)
    const error = (Number(isYes) - toScore(odds)) * weight
    for (const at of [situation, SITUATIONS]) bias[at] = (bias[at] as number) + BIAS_RATE * pace * error
    for (const slot of slots.subarray(0, count)) {
      const gradient = error * scale
      const pull = (pulls[slot] as number) + gradient * gradient
      pulls[slot] = pull
      weights[slot] = (weights[slot] as number) + (RATE * pace * gradient) / Math.sqrt(CAUTION + pull)
    }
  }

  const lessons = samples.map((sample) => ({ sample, targets: targetsOf(sample) }))
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const pace = Math.min(1, 2 - (2 * epoch) / EPOCHS)
    for (const { sample, targets } of shuffled(lessons, random)) {
      for (const target of targets) learn(sample, target, pace)
    }
  }
  const summed = biases.map((bias) =>
    bias.slice(0, SITUATIONS).map((own) => own + (bias[SITUATIONS] as number)),
  )
  return { weights, biases: summed }
}
