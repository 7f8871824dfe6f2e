import type { Shape } from './kind.js'

// Unicode property escapes would be shorter, but each takes a millisecond to compile.

/** The letters of the Latin, Greek and Cyrillic alphabets, as the inside of a character class. */
export const LETTERS = 'A-Za-zÀ-ÖØ-öø-ɏΆ-ӿḀ-ỿ'

/** In the extended Latin blocks the cases alternate, so those count as both. */
export const CAPITALS = 'A-ZÀ-ÞĀ-ɏΆ-ΫЀ-ЯḀ-ỿ'

export const LINE_BREAK = 10
export const SPACE = 32
export const HYPHEN = 45
export const FULL_STOP = 46

export const isDigit = (code: number) => code > 47 && code < 58
export const isLower = (code: number) => code > 96 && code < 123
export const isUpper = (code: number) => code > 64 && code < 91
export const isHan = (code: number) => code >= 0x3400 && code <= 0x9fff

export const isLetter = (code: number) =>
  code < 0xc0
    ? isLower(code) || isUpper(code)
    : (code <= 0x24f && code !== 0xd7 && code !== 0xf7) ||
      (code >= 0x386 && code <= 0x4ff) ||
      (code >= 0x1e00 && code <= 0x1eff)

export function isCapitalAt(text: string, offset = 0): boolean {
  const code = text.charCodeAt(offset)
  return code < 0xc0 ? isUpper(code) : text.charAt(offset) !== text.charAt(offset).toLowerCase()
}

/** Gives a test of whether a code is that of one of some characters. It is much quicker than `includes`. */
export function codeSet(characters: () => string): (code: number) => boolean {
  let bits: Int32Array | undefined
  return (code) => {
    bits ??= bitsOf(characters())
    return ((bits[code >> 5] as number) & (1 << code)) !== 0
  }
}

/** A bit for each UTF-16 code, 32 to an element. */
function bitsOf(characters: string): Int32Array {
  const bits = new Int32Array(0x10000 / 32)
  for (let index = 0; index < characters.length; index++) {
    const code = characters.charCodeAt(index)
    bits[code >> 5] = (bits[code >> 5] as number) | (1 << code)
  }
  return bits
}

/** What may part the groups of a number. */
const DIGIT_GAPS = ' .()（）/—-'

export const isDigitGap = codeSet(() => DIGIT_GAPS)

const digit = { chars: '0-9' }
const digitOrGap = { chars: `0-9${DIGIT_GAPS}` }

/** Seven characters of a number, however it is grouped. */
export const LONG_NUMBER: Shape = [digit, ...Array(5).fill(digitOrGap), digit]

/** The first digits of a code such as `E12345678` or `GB82 WEST`. */
export const CODE: Shape = [{ chars: 'A-Za-z' }, digit, { chars: '0-9A-Za-z' }]
