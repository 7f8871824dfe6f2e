import { foldCode, IGNORED, isDigit, isHan, isLetter } from './fold.js'
import { mix } from './hash.js'

/** The most tokens that are read at once. A longer sentence is read in overlapping windows. */
export const WINDOW = 96

/** Words that begin with the same letters, this many, share a stem. */
const STEM_LENGTH = 5

export const Kind = { word: 0, capitals: 1, han: 2, number: 3, symbol: 4, pause: 5, quote: 6 } as const
type Kind = (typeof Kind)[keyof typeof Kind]

/** The marks that are read, by code. Those of one group are read as the first of it. Any other is skipped. */
const MARKS = new Map<number, { kind: Kind; hash: number }>()

function addMarks(kind: Kind, groups: string[]): void {
  for (const group of groups) {
    for (const mark of group) MARKS.set(mark.charCodeAt(0), { kind, hash: group.charCodeAt(0) })
  }
}

function markOf(code: number) {
  if (!MARKS.size) {
    addMarks(Kind.pause, [',;、—–()[]{}【】', '.。!\n', ':', '|', '?'])
    addMarks(Kind.quote, ['"“”「」『』'])
    addMarks(Kind.symbol, [...'%$¥£€=<>/+'])
  }
  return MARKS.get(code)
}

/** All numbers read alike but these two, which speak of certainty: `100%`, `0 risk`. */
const TELLING_NUMBERS = /* @__PURE__ */ ['100', '0'].map((digits) =>
  [...digits].reduce((hash, digit) => mix(hash, digit.charCodeAt(0)), 0),
)
const NUMBER = 0x30

/**
 * One window of a text as words, Chinese characters, numbers and marks. The arrays are filled again for each
 * window, so reading allocates nothing.
 */
export class Tokens {
  count = 0
  readonly kinds = new Uint8Array(WINDOW)
  readonly hashes = new Int32Array(WINDOW)
  /** The hash of a word's first letters. For a short word or any other token, its own hash. */
  readonly stems = new Int32Array(WINDOW)
  readonly starts = new Int32Array(WINDOW)
  readonly ends = new Int32Array(WINDOW)

  /** Reads from `from` until the window is full. Returns whether that reached the end of the text. */
  read(text: string, from = 0): boolean {
    this.count = 0
    let index = from
    while (index < text.length && this.count < WINDOW) {
      const code = foldCode(text.charCodeAt(index))
      if (isHan(code)) index = this.#add(Kind.han, code, index, index + 1)
      else if (isLetter(code)) index = this.#readWord(text, index)
      else if (isDigit(code)) index = this.#readNumber(text, index)
      else if (code <= 0x20 && code !== 0x0a) index++
      else index = this.#readMark(text, index, code)
    }
    return index >= text.length
  }

  #add(kind: Kind, hash: number, start: number, end: number): number {
    const at = this.count++
    this.kinds[at] = kind
    this.hashes[at] = this.stems[at] = hash
    this.starts[at] = start
    this.ends[at] = end
    return end
  }

  #readWord(text: string, start: number): number {
    let hash = 0
    let stem = 0
    let length = 0
    let capitals = 0
    let end = start
    for (let index = start; index < text.length; index++) {
      const typed = text.charCodeAt(index)
      const code = foldCode(typed)
      if (code === IGNORED) continue
      if (!isLetter(code)) break
      hash = mix(hash, code)
      if (++length <= STEM_LENGTH) stem = hash
      if (typed !== code) capitals++
      end = index + 1
    }
    const isTickerLike = capitals === length && length > 1 && length <= 5
    this.#add(isTickerLike ? Kind.capitals : Kind.word, hash, start, end)
    if (length >= STEM_LENGTH) this.stems[this.count - 1] = mix(stem, 0)
    return end
  }

  #readNumber(text: string, start: number): number {
    let hash = 0
    let end = start
    for (; end < text.length; end++) {
      const code = foldCode(text.charCodeAt(end))
      const isSeparator = (code === 0x2e || code === 0x2c) && isDigit(text.charCodeAt(end + 1))
      if (!isDigit(code) && !isSeparator) break
      hash = mix(hash, code)
    }
    return this.#add(Kind.number, TELLING_NUMBERS.includes(hash) ? hash : NUMBER, start, end)
  }

  #readMark(text: string, index: number, code: number): number {
    // A line break, as a JSON string spells it.
    if (code === 0x5c && text[index + 1] === 'n') return this.#readMark(text, index + 1, 0x0a)
    const mark = markOf(code)
    return mark ? this.#add(mark.kind, mark.hash, index, index + 1) : index + 1
  }
}
