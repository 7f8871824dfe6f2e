import { WINDOW } from './tokens.js'

/** How many numbers stand for a token's role, and for the token itself. */
export const ROLE_SIZE = 8
export const WORD_SIZE = 4
export const TOKEN_SIZE = ROLE_SIZE + WORD_SIZE
/** How many units a pass has. Each carries one number from token to token. */
export const UNITS = 14
/** What a pass sees at a token: the token, its units so far, and a constant 1. */
export const INPUT_SIZE = TOKEN_SIZE + UNITS + 1
/** Each unit has a row of weights for its gate, and then one for its proposal. */
export const PASS_SIZE = 2 * UNITS * INPUT_SIZE

/** An S-curve from -1 to 1. Unlike `Math.tanh`, it is quick and the same in every engine. */
const squash = (value: number) => value / Math.sqrt(1 + value * value)

/** One reading of a window from end to end. It keeps every step, for the trainer to go back over. */
export class Pass {
  readonly weights: Float64Array
  /** A row for each step, and one more for the units after the last. */
  readonly inputs = new Float64Array((WINDOW + 1) * INPUT_SIZE)
  readonly gates = new Float64Array(WINDOW * UNITS)
  readonly proposals = new Float64Array(WINDOW * UNITS)
  /** The highest value that each unit took. */
  readonly peaks = new Float64Array(UNITS)

  constructor(weights: Float64Array) {
    this.weights = weights
  }

  /** Reads the tokens that stand in `inputs`. */
  run(length: number): void {
    this.peaks.fill(-1)
    for (let step = 0; step < length; step++) this.#read(step)
  }

  /** Each unit moves towards its proposal, as far as its gate is open. */
  #read(step: number): void {
    const { inputs, weights, gates, proposals, peaks } = this
    const start = step * INPUT_SIZE
    inputs[start + INPUT_SIZE - 1] = 1
    for (let unit = 0; unit < UNITS; unit++) {
      const row = 2 * unit * INPUT_SIZE
      let gateSum = 0
      let proposalSum = 0
      for (let at = 0; at < INPUT_SIZE; at++) {
        const input = inputs[start + at] as number
        gateSum += input * (weights[row + at] as number)
        proposalSum += input * (weights[row + INPUT_SIZE + at] as number)
      }
      const gate = (1 + squash(gateSum)) / 2
      const proposal = squash(proposalSum)
      const place = start + TOKEN_SIZE + unit
      const value = (1 - gate) * (inputs[place] as number) + gate * proposal
      inputs[place + INPUT_SIZE] = value
      gates[step * UNITS + unit] = gate
      proposals[step * UNITS + unit] = proposal
      if (value > (peaks[unit] as number)) peaks[unit] = value
    }
  }
}
