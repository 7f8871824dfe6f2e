export interface AdamOptions {
  /** The gradient. It is emptied at each move. */
  pulls: Float64Array
  /** The places in it that may move. */
  places: number[]
  /** What one step of a shipped number is worth. */
  step: number
  /** Gives a number's first value. */
  start(): number
  /** Hands the network a number as it will ship, so that the others make up for its rounding. */
  write(place: number, steps: number): void
}

/** How much of the last moves' pull, and of its square, is remembered. */
const MOMENTUM = 0.9
const MEMORY = 0.999
/** Draws every number towards zero, which also makes it cheaper to write. */
const DECAY = 0.02

/** Moves numbers along their gradient, each at its own pace: Adam, with weight decay. */
export class Adam {
  readonly #options: AdamOptions
  readonly #values: Float64Array
  readonly #means: Float64Array
  readonly #squares: Float64Array
  #moveCount = 0

  constructor(options: AdamOptions) {
    this.#options = options
    this.#values = Float64Array.from(options.places, options.start)
    this.#means = new Float64Array(options.places.length)
    this.#squares = new Float64Array(options.places.length)
  }

  move(rate: number): void {
    const { pulls, places, step, write } = this.#options
    const remembered = 1 - MEMORY ** ++this.#moveCount
    for (let at = 0; at < places.length; at++) {
      const place = places[at] as number
      const pull = pulls[place] as number
      const mean = MOMENTUM * (this.#means[at] as number) + (1 - MOMENTUM) * pull
      const square = MEMORY * (this.#squares[at] as number) + (1 - MEMORY) * pull * pull
      const before = this.#values[at] as number
      const value = before + rate * (mean / (Math.sqrt(square / remembered) + 1e-6) - DECAY * before)
      pulls[place] = 0
      this.#means[at] = mean
      this.#squares[at] = square
      this.#values[at] = value
      write(place, Math.round(value / step))
    }
  }
}
