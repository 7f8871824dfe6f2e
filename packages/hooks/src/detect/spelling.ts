import { isHan, isLetter, isLower, isUpper } from './base/characters.js'
import { toTraditional } from './base/chinese.js'

/** A listed word, in one script. */
export interface Spelling {
  /** The word as listed: in Simplified characters, whichever script `text` has. */
  word: string
  text: string
  /** It matches as a whole word in any case. Otherwise it matches exactly, anywhere. */
  isLatin: boolean
}

/** Splits a list of triggers or cues, and adds the Traditional spellings. */
export function spellingsOf(list: string): Spelling[] {
  const spellings: Spelling[] = []
  for (const word of list.split(/,\s+/)) {
    const isChinese = isHan(word.charCodeAt(0))
    const isLatin =
      isLower(word.charCodeAt(0)) && isLetter(word.charCodeAt(word.length - 1)) && word === word.toLowerCase()
    spellings.push({ word, text: word, isLatin })
    const traditional = isChinese ? toTraditional(word) : word
    if (traditional !== word) spellings.push({ word, text: traditional, isLatin })
  }
  return spellings
}

/** Words end at anything but a letter, and where `camelCase` starts the next. */
export function isWordBreak(text: string, offset: number): boolean {
  if (offset <= 0 || offset >= text.length) return true
  const before = text.charCodeAt(offset - 1)
  const after = text.charCodeAt(offset)
  return !isLetter(before) || !isLetter(after) || (isLower(before) && isUpper(after))
}

export function lowerCodeAt(text: string, offset: number): number {
  const code = text.charCodeAt(offset)
  return isUpper(code) ? code + 32 : code
}

const SPACE = 0x20
const APOSTROPHE = 0x27
const HYPHEN = 0x2d
const UNDERSCORE = 0x5f
const CURLY_APOSTROPHE = 0x2019

/** Where a spelling that ends at `end` starts, or -1. The space in a phrase may be `_`, `-` or nothing in the text. */
export function startOf(spelling: Spelling, text: string, end: number): number {
  let offset = end
  for (let index = spelling.text.length - 1; index >= 0; index--) {
    if (offset === 0) return -1
    const wanted = spelling.text.charCodeAt(index)
    const code = spelling.isLatin ? lowerCodeAt(text, offset - 1) : text.charCodeAt(offset - 1)
    if (code === wanted || (wanted === APOSTROPHE && code === CURLY_APOSTROPHE)) offset--
    else if (wanted !== SPACE || !spelling.isLatin) return -1
    else if (code === UNDERSCORE || code === HYPHEN) offset--
  }
  return offset
}
