import { declaredScales } from '../../text/figure-units.js'
import { findSpelledFigures } from '../../text/figure-words.js'
import { type Figure, findFigures, plainText } from '../../text/figures.js'
import type { FigureSource, Origin } from './trace-format.js'

/** What a table's cells may be in when it does not say, as an excerpt often does not. */
const TABLE_SCALES = [1e3, 1e6, 1e9, 1e4, 1e8]

const BUCKETS_PER_DECADE = 500

/** Scales are powers of ten, so a figure keeps its bucket in any unit. */
const bucketAt = (value: number) => Math.floor(Math.log10(value) * BUCKETS_PER_DECADE + 1e-6)
const wrapped = (bucket: number) => ((bucket % BUCKETS_PER_DECADE) + BUCKETS_PER_DECADE) % BUCKETS_PER_DECADE

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

/** A text that figures may come from, read once. */
export class Source {
  readonly text: string
  /** In the order of the text. */
  readonly figures: Figure[]
  readonly isJson: boolean
  readonly #buckets = new Map<number, Figure[]>()
  #declared: ReturnType<typeof declaredScales> | undefined

  constructor(
    readonly origin: Origin,
    text: string,
  ) {
    this.text = plainText(text)
    this.isJson = /^\s*(?:\{\s*"|\[\s*[[{"\d])/.test(text)
    this.figures = findFigures(this.text)
    for (const figure of [this.figures, findSpelledFigures(this.text)].flat()) {
      this.#index(figure)
      for (const cell of figure.cells ?? []) this.#index(cell)
    }
  }

  #index(figure: Figure): void {
    if (figure.digits) addTo(this.#buckets, wrapped(bucketAt(figure.digits)), figure)
  }

  placeOf({ start, end }: Figure): FigureSource {
    const { from, index, tool } = this.origin
    return tool ? { from, index, tool, start, end } : { from, index, start, end }
  }

  /** Lists that hold every figure whose digits, times some power of ten, lie between `low` and `high`. */
  *near(low: number, high: number): Generator<Figure[]> {
    const last = bucketAt(high)
    for (let bucket = Math.max(bucketAt(low), last - BUCKETS_PER_DECADE + 1); bucket <= last; bucket++) {
      yield this.#buckets.get(wrapped(bucket)) ?? []
    }
  }

  /** The scales that a figure which has none of its own may be in. */
  scalesOf(figure: Figure): number[] {
    this.#declared ??= declaredScales(this.text)
    const isGuess =
      !this.isJson && this.#declared.every(({ at }) => at > figure.start) && this.#isCell(figure)
    return isGuess ? TABLE_SCALES : this.#declared.map(({ factor }) => factor)
  }

  /** Whether a word follows a figure and says what it counts, as in "90家" or "45 stores". */
  isInProse(figure: Figure): boolean {
    return (
      /^(?:\p{sc=Han}|、| [a-z])/u.test(this.text.slice(figure.end, figure.end + 2)) && !this.#isCell(figure)
    )
  }

  #isCell({ start, end }: Figure): boolean {
    const [before, after] = [this.text.slice(Math.max(0, start - 8), start), this.text.slice(end, end + 12)]
    return /[\d|\t\n][ $()]*$/.test(before) || /^[ )]*(?:[|\t\r\n<]|,?[ $(]*\d)/.test(after)
  }
}
