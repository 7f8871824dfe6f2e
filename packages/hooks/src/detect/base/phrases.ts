import { isLetter, isLower, isUpper } from './characters.js'

const SPACE = 0x20
const APOSTROPHE = 0x27
const HYPHEN = 0x2d
const UNDERSCORE = 0x5f
const CURLY_APOSTROPHE = 0x2019

/** The phrases of a list that commas separate. */
export const phrasesOf = (list: string) => list.split(/,\s+/)

/** Lower-case Latin words match in any case. Any other phrase matches exactly as written. */
export const isWords = (phrase: string) =>
  isLower(phrase.charCodeAt(0)) &&
  isLetter(phrase.charCodeAt(phrase.length - 1)) &&
  phrase === phrase.toLowerCase()

/** Words end at anything but a letter, and where `camelCase` starts the next. */
export function isWordBreak(text: string, offset: number): boolean {
  if (offset <= 0 || offset >= text.length) return true
  const before = text.charCodeAt(offset - 1)
  const after = text.charCodeAt(offset)
  return !isLetter(before) || !isLetter(after) || (isLower(before) && isUpper(after))
}

function plainCodeAt(text: string, offset: number): number {
  if (offset < 0) return 0
  const code = text.charCodeAt(offset)
  if (code === CURLY_APOSTROPHE) return APOSTROPHE
  return isUpper(code) ? code + 32 : code
}

/** The last two letters of the word before an offset, or else the last character, as one number. */
function endingOf(text: string, end: number): number {
  const last = plainCodeAt(text, end - 1)
  return isWordBreak(text, end - 1) ? last : (plainCodeAt(text, end - 2) << 16) | last
}

/** Where words that end at an offset start, or -1. A space between them may be `_`, `-` or nothing in the text. */
function startOfWords(words: string, text: string, end: number): number {
  let start = end
  for (let index = words.length - 1; index >= 0; index--) {
    const wanted = words.charCodeAt(index)
    const code = plainCodeAt(text, start - 1)
    if (code === wanted || (wanted === SPACE && (code === UNDERSCORE || code === HYPHEN))) start--
    else if (wanted !== SPACE) return -1
  }
  return start
}

export interface Match<T> {
  /** As it is listed. */
  phrase: string
  value: T
  start: number
}

interface Entry<T> {
  phrase: string
  value: T
  isWords: boolean
  /** How far from the end of a phrase of several words its last space is, or 0. */
  lastSpace: number
}

/** A quick test for the many phrases that share a last word, such as "name": the word before must end alike too. */
function mayFollowItsWord({ phrase, lastSpace }: Entry<unknown>, text: string, end: number): boolean {
  if (end < lastSpace) return false
  const wanted = phrase.charCodeAt(phrase.length - lastSpace - 1)
  return plainCodeAt(text, end - lastSpace - 1) === wanted || plainCodeAt(text, end - lastSpace) === wanted
}

/** Phrases that are read backwards from an offset in a text. Triggers and cues are both found in this way. */
export class Phrases<T> {
  readonly #byEnding = new Map<number, Entry<T>[]>()

  add(phrase: string, value: T): void {
    const ending = endingOf(phrase, phrase.length)
    const lastSpace = phrase.includes(' ') ? phrase.length - phrase.lastIndexOf(' ') : 0
    const entry = { phrase, value, isWords: isWords(phrase), lastSpace }
    const entries = this.#byEnding.get(ending)
    if (entries) entries.push(entry)
    else this.#byEnding.set(ending, [entry])
  }

  /** Those that end at an offset, the longest first. Words of `gluedLength` letters may end a longer word. */
  endingAt(text: string, end: number, gluedLength = Infinity): Match<T>[] {
    const matches: Match<T>[] = []
    const entries = this.#byEnding.get(endingOf(text, end))
    if (!entries) return matches
    for (const entry of entries) {
      const { phrase, value, isWords, lastSpace } = entry
      if (isWords && lastSpace && !mayFollowItsWord(entry, text, end)) continue
      const start = isWords ? startOfWords(phrase, text, end) : end - phrase.length
      if (start < 0) continue
      const isThere = isWords
        ? phrase.length >= gluedLength || isWordBreak(text, start)
        : text.startsWith(phrase, start)
      if (isThere) matches.push({ phrase, value, start })
    }
    return matches.length > 1
      ? matches.sort((one, other) => other.phrase.length - one.phrase.length)
      : matches
  }
}
