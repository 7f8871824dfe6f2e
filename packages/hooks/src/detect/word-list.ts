import { isHan, isLetter, isLower, isUpper } from './base/characters.js'
import { toTraditional } from './base/chinese.js'

export interface Entry<T> {
  /** The word as listed: in Simplified characters, whichever script the text has. */
  word: string
  spelling: string
  /** It matches as a whole word in any case. Otherwise it matches exactly, anywhere. */
  isLatin: boolean
  values: T[]
}

export interface WordMatch<T> {
  entry: Entry<T>
  start: number
}

export const splitList = (list: string) => list.split(/,\s+/)

/** Words end at anything but a letter, and where `camelCase` starts the next. */
export function isWordBreak(text: string, offset: number): boolean {
  if (offset <= 0 || offset >= text.length) return true
  const before = text.charCodeAt(offset - 1)
  const after = text.charCodeAt(offset)
  return !isLetter(before) || !isLetter(after) || (isLower(before) && isUpper(after))
}

const lowerCode = (text: string, offset: number) => {
  const code = text.charCodeAt(offset)
  return isUpper(code) ? code + 32 : code
}

const STAND_INS: Record<string, string> = { ' ': '_-', "'": '’' }

/** Where a phrase that ends at `end` starts, or -1. Its spaces may be left out in the text. */
function startOfPhrase(phrase: string, text: string, end: number): number {
  let offset = end
  for (let index = phrase.length - 1; index >= 0; index--) {
    if (offset === 0) return -1
    const wanted = phrase.charCodeAt(index)
    const code = lowerCode(text, offset - 1)
    if (code === wanted || STAND_INS[phrase.charAt(index)]?.includes(text.charAt(offset - 1))) offset--
    else if (phrase[index] !== ' ') return -1
  }
  return offset
}

const NONE: readonly never[] = []

const LATIN = /^[a-z](?:[a-z\d '&.]*[a-z])?$/

/** Words and phrases, looked up by where they end in a text. */
export class WordList<T> {
  readonly entries = new Map<string, Entry<T>>()
  /** By their last two characters, or their only one. The longest come first. */
  readonly #byEnding = new Map<number, Entry<T>[]>()

  /** A Latin word of `gluedLength` letters or more also matches at the end of a longer one: `totalrevenue`. */
  constructor(readonly gluedLength = Infinity) {}

  add(word: string, value: T): void {
    this.#addSpelling(word, word, value)
    const traditional = isHan(word.charCodeAt(0)) ? toTraditional(word) : word
    if (traditional !== word) this.#addSpelling(word, traditional, value)
  }

  /** The entries that end at an offset, the longest first. */
  endingAt(text: string, end: number): readonly WordMatch<T>[] {
    const last = lowerCode(text, end - 1)
    const byPair = end > 1 ? this.#byEnding.get((lowerCode(text, end - 2) << 14) ^ last) : undefined
    const alone = this.#byEnding.get(last)
    if (!byPair && !alone) return NONE
    const matches: WordMatch<T>[] = []
    for (const entry of byPair && alone ? [...byPair, ...alone] : (byPair ?? alone ?? NONE)) {
      const start = this.#startOf(entry, text, end)
      if (start >= 0) matches.push({ entry, start })
    }
    return matches
  }

  #startOf({ spelling, isLatin }: Entry<T>, text: string, end: number): number {
    if (!isLatin) return text.endsWith(spelling, end) ? end - spelling.length : -1
    const start = startOfPhrase(spelling, text, end)
    return spelling.length >= this.gluedLength || isWordBreak(text, start) ? start : -1
  }

  #addSpelling(word: string, spelling: string, value: T): void {
    const known = this.entries.get(spelling)
    if (known) {
      known.values.push(value)
      return
    }
    const entry = { word, spelling, isLatin: LATIN.test(spelling), values: [value] }
    this.entries.set(spelling, entry)
    const { length } = spelling
    const ending = (length > 1 ? lowerCode(spelling, length - 2) << 14 : 0) ^ lowerCode(spelling, length - 1)
    const entries = this.#byEnding.get(ending)
    if (!entries) this.#byEnding.set(ending, [entry])
    else entries.splice(entries.findLastIndex((other) => other.spelling.length >= length) + 1, 0, entry)
  }
}
