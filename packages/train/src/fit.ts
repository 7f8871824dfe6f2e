import { seeded, shuffled } from './random.js'
import { dampingOf, type Reading, STEP, slotOf, toScore } from './sdk.js'

/** What a sample teaches one head. */
export interface Lesson {
  sample: Reading
  head: number
  /** The score that it should get, from 0 to 1. */
  target: number
  weight: number
}

export interface FitOptions {
  /** How many slots the hash table has. */
  size: number
  /** The slots that may have a weight. By default, all. */
  slots?: number[]
  /** The share of a sample's features that is hidden at each step, so that no single one is relied on. */
  dropout: number
  /** Scores with the weights as they will ship, in whole steps, so that they make up for each other's rounding. */
  isRounded?: boolean
}

const EPOCHS = 6
const RATE = 0.1
/** Softens the first steps of a feature, so that one seen once stays small. */
const CAUTION = 1
const BIAS_RATE = 0.02
/** A lesson that is this nearly learned moves no weight, which saves most of the work. */
const NEGLIGIBLE = 0.002

const inSteps = (weight: number) => Math.round(weight / STEP)

/** Logistic regression in a hash table, by AdaGrad. It scores as `logOdds` does in the SDK. */
export class Fit {
  readonly #options: FitOptions
  readonly #random = seeded(2)
  readonly #weights: Float32Array
  /** By slot, the sum of its squared gradients. It is infinite for a slot that may not move. */
  readonly #pulls: Float32Array
  /** By head, the bias for English and for Chinese. */
  readonly biases: [number, number][] = []
  /** The slot of each feature of the lesson at hand, or -1 if it is hidden. */
  readonly #shown = new Int32Array(2 ** 13)
  #heaviest = { start: 0, end: 0 }

  constructor(lessons: Lesson[], options: FitOptions) {
    this.#options = options
    this.#weights = new Float32Array(options.size)
    this.#pulls = new Float32Array(options.size).fill(options.slots ? Infinity : 0)
    for (const slot of options.slots ?? []) this.#pulls[slot % options.size] = 0
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      const pace = Math.min(1, 2 - (2 * epoch) / EPOCHS)
      for (const lesson of shuffled(lessons, this.#random)) this.#learn(lesson, pace)
    }
  }

  /** The weights, in whole steps. */
  get steps(): Int8Array {
    return Int8Array.from(this.#weights, inSteps)
  }

  oddsOf(lesson: Lesson): number {
    return this.#weigh(lesson, 0)
  }

  /** The slots that matter most: those with a large weight, and of those the ones that many lessons moved. */
  bestSlots(count: number): number[] {
    const worths = new Map<number, number>()
    this.#weights.forEach((weight, slot) => {
      if (weight) worths.set(slot, Math.abs(weight) * (this.#pulls[slot] as number) ** 0.25)
    })
    const best = [...worths].sort(([, one], [, other]) => other - one).slice(0, count)
    return best.map(([slot]) => slot)
  }

  /** Gives a lesson's log-odds, and remembers which features were shown and which clause was heaviest. */
  #weigh({ sample, head }: Lesson, dropout: number): number {
    const { size, isRounded } = this.#options
    let whole = 0
    let heaviest = -Infinity
    let start = 0
    for (const end of sample.clauseEnds) {
      let sum = 0
      for (let index = start; index < end; index++) {
        const slot = this.#random() < dropout ? -1 : slotOf(sample.hashes[index] as number, head, size)
        this.#shown[index] = slot
        if (slot < 0) continue
        const weight = this.#weights[slot] as number
        sum += isRounded && weight ? inSteps(weight) * STEP : weight
      }
      whole += sum
      if (sum * dampingOf(end - start) > heaviest) {
        heaviest = sum * dampingOf(end - start)
        this.#heaviest = { start, end }
      }
      start = end
    }
    const bias = this.biases[head]?.[Number(sample.isChinese)] ?? 0
    return (whole * dampingOf(sample.count) + heaviest) / (1 - dropout) + bias
  }

  #learn(lesson: Lesson, pace: number): void {
    const { sample, head, target, weight } = lesson
    const { dropout } = this.#options
    const error = (target - toScore(this.#weigh(lesson, dropout))) * weight
    this.biases[head] ??= [0, 0]
    this.biases[head][sample.isChinese ? 1 : 0] += BIAS_RATE * pace * error
    if (Math.abs(error) < NEGLIGIBLE) return

    const { start, end } = this.#heaviest
    const ofWhole = (error * dampingOf(sample.count)) / (1 - dropout)
    const ofHeaviest = (error * dampingOf(end - start)) / (1 - dropout)
    for (let index = 0; index < sample.count; index++) {
      const slot = this.#shown[index] as number
      if (slot < 0 || this.#pulls[slot] === Infinity) continue
      const gradient = index >= start && index < end ? ofWhole + ofHeaviest : ofWhole
      const pull = (this.#pulls[slot] as number) + gradient * gradient
      this.#pulls[slot] = pull
      this.#weights[slot] =
        (this.#weights[slot] as number) + (RATE * pace * gradient) / Math.sqrt(CAUTION + pull)
    }
  }
}
