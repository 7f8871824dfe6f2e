import {
  INPUT_SIZE,
  type Network,
  OUTPUT_SIZE,
  PARAMETER_COUNT,
  type Pass,
  partsOf,
  ROLE_SIZE,
  type Sequence,
  TOKEN_SIZE,
  UNITS,
  WINDOW,
  WORD_SIZE,
  WORD_SLOTS,
} from './sdk.js'

/** A pull this weak is not followed back, which saves much of the work. */
const NEGLIGIBLE = 1e-4

/** The slope of a pass's S-curve, where it has this value. */
function slopeAt(value: number): number {
  const rest = 1 - value * value
  return rest * Math.sqrt(rest)
}

function add(array: Float64Array, index: number, amount: number): void {
  array[index] = (array[index] as number) + amount
}

/** How hard each number of a network is pulled, summed over windows: back-propagation through time. */
export class Gradient {
  /** These two are laid out as the network's are. */
  readonly parameters = new Float64Array(PARAMETER_COUNT)
  readonly words = new Float64Array(WORD_SLOTS * WORD_SIZE)

  readonly #parts = partsOf(this.parameters)
  readonly #network: Network
  readonly #outputWeights: Float64Array
  /** The pulls on the `inputs` of the pass at hand. */
  readonly #pulls = new Float64Array((WINDOW + 1) * INPUT_SIZE)

  constructor(network: Network) {
    this.#network = network
    this.#outputWeights = partsOf(network.parameters).outputs
  }

  /** Adds the window that the network read last, given the pull on each output's log-odds. */
  add({ length, roles, words }: Sequence, errors: number[]): void {
    for (const [output, error] of errors.entries())
      add(this.#parts.outputs, (output + 1) * OUTPUT_SIZE - 1, error)
    for (const direction of ['forward', 'backward'] as const) {
      const pass = this.#network[direction]
      this.#pulls.fill(0, 0, (length + 1) * INPUT_SIZE)
      this.#pullPeaks(pass, errors, direction === 'forward' ? 0 : UNITS)
      for (let step = length - 1; step >= 0; step--) {
        this.#stepBack(pass, step, this.#parts[direction])
        const index = direction === 'forward' ? step : length - 1 - step
        this.#pullToken(step, roles[index] as number, words[index] as number)
      }
    }
  }

  /** Hands the errors to the outputs' weights, and to each unit at the step where it peaked. */
  #pullPeaks({ inputs, peaks }: Pass, errors: number[], firstColumn: number): void {
    for (let unit = 0; unit < UNITS; unit++) {
      const peak = peaks[unit] as number
      let place = INPUT_SIZE + TOKEN_SIZE + unit
      while (place < inputs.length && inputs[place] !== peak) place += INPUT_SIZE
      for (let output = 0; output < errors.length; output++) {
        const error = errors[output] as number
        const column = output * OUTPUT_SIZE + firstColumn + unit
        add(this.#parts.outputs, column, error * peak)
        add(this.#pulls, place, error * (this.#outputWeights[column] as number))
      }
    }
  }

  /** Carries the pulls on the units after a step back to the pass's weights, and to the step's inputs. */
  #stepBack({ inputs, weights, gates, proposals }: Pass, step: number, onWeights: Float64Array): void {
    const pulls = this.#pulls
    const start = step * INPUT_SIZE
    for (let unit = 0; unit < UNITS; unit++) {
      const place = start + TOKEN_SIZE + unit
      const pull = pulls[place + INPUT_SIZE] as number
      if (Math.abs(pull) < NEGLIGIBLE) continue
      const gate = gates[step * UNITS + unit] as number
      const proposal = proposals[step * UNITS + unit] as number
      const onGate = (pull * (proposal - (inputs[place] as number)) * slopeAt(2 * gate - 1)) / 2
      const onProposal = pull * gate * slopeAt(proposal)
      add(pulls, place, pull * (1 - gate))

      const gateRow = 2 * unit * INPUT_SIZE
      const proposalRow = gateRow + INPUT_SIZE
      for (let at = 0; at < INPUT_SIZE; at++) {
        const input = inputs[start + at] as number
        add(onWeights, gateRow + at, onGate * input)
        add(onWeights, proposalRow + at, onProposal * input)
        const byGate = onGate * (weights[gateRow + at] as number)
        add(pulls, start + at, byGate + onProposal * (weights[proposalRow + at] as number))
      }
    }
  }

  #pullToken(step: number, role: number, word: number): void {
    for (let at = 0; at < TOKEN_SIZE; at++) {
      const pull = this.#pulls[step * INPUT_SIZE + at] as number
      if (at < ROLE_SIZE) add(this.#parts.roles, role * ROLE_SIZE + at, pull)
      else add(this.words, word * WORD_SIZE + at - ROLE_SIZE, pull)
    }
  }
}
