import { FLAG_NAMES } from './classes.js'
import { CONCEPTS } from './lexicon.js'
import { INPUT_SIZE, PASS_SIZE, Pass, ROLE_SIZE, TOKEN_SIZE, UNITS, WORD_SIZE } from './pass.js'
import { Kind } from './tokens.js'

/** A window's tokens, in order. */
export interface Sequence {
  length: number
  /** Each token's concept or, outside any term, `CONCEPTS` plus its kind. */
  roles: Uint8Array
  /** Each token's slot in the table of words. */
  words: Int32Array
}

export const WORD_SLOTS = 2 ** 17
/** What one step of a word's vector is worth, and of a parameter. */
export const WORD_STEP = 0.3
export const PARAMETER_STEP = 1 / 16

/** A flag weighs the peaks of both passes, and a constant 1. */
export const OUTPUT_SIZE = 2 * UNITS + 1
const FORWARD_START = (CONCEPTS + Kind.quote + 1) * ROLE_SIZE
const BACKWARD_START = FORWARD_START + PASS_SIZE
const OUTPUTS_START = BACKWARD_START + PASS_SIZE
export const PARAMETER_COUNT = OUTPUTS_START + FLAG_NAMES.length * OUTPUT_SIZE

/** A network's parameters, which are one array, by what they do. */
export const partsOf = (parameters: Float64Array) => ({
  roles: parameters.subarray(0, FORWARD_START),
  forward: parameters.subarray(FORWARD_START, BACKWARD_START),
  backward: parameters.subarray(BACKWARD_START, OUTPUTS_START),
  outputs: parameters.subarray(OUTPUTS_START),
})

/**
 * A small gated recurrent network, which reads a window in both directions. It sees what a sum of weights cannot:
 * who is told to do what, across a whole sentence.
 */
export class Network {
  readonly parameters: Float64Array
  /** A hash table of the commonest words' vectors, in steps. Any other word's is zero. */
  readonly words: Int8Array
  readonly forward: Pass
  readonly backward: Pass
  readonly #parts: ReturnType<typeof partsOf>

  constructor(parameters: Float64Array, words: Int8Array) {
    this.parameters = parameters
    this.words = words
    this.#parts = partsOf(parameters)
    this.forward = new Pass(this.#parts.forward)
    this.backward = new Pass(this.#parts.backward)
  }

  read({ length, roles, words }: Sequence): void {
    const { forward, backward } = this
    for (let index = 0; index < length; index++) {
      const role = (roles[index] as number) * ROLE_SIZE
      const word = (words[index] as number) * WORD_SIZE
      for (let at = 0; at < TOKEN_SIZE; at++) {
        const value =
          at < ROLE_SIZE
            ? (this.#parts.roles[role + at] as number)
            : (this.words[word + at - ROLE_SIZE] as number) * WORD_STEP
        forward.inputs[index * INPUT_SIZE + at] = value
        backward.inputs[(length - 1 - index) * INPUT_SIZE + at] = value
      }
    }
    forward.run(length)
    backward.run(length)
  }

  /** The log-odds of a flag, by its place in `FLAG_NAMES`, for the window that was read last. */
  oddsOf(output: number): number {
    const { outputs } = this.#parts
    const row = output * OUTPUT_SIZE
    let odds = outputs[row + OUTPUT_SIZE - 1] as number
    for (let unit = 0; unit < UNITS; unit++) {
      odds += (this.forward.peaks[unit] as number) * (outputs[row + unit] as number)
      odds += (this.backward.peaks[unit] as number) * (outputs[row + UNITS + unit] as number)
    }
    return odds
  }
}
