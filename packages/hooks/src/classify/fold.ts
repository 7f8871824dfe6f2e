import { SIMPLIFIED, TRADITIONAL } from '../text/traditional.js'

/** The folded form of a character that counts for nothing: an invisible one, an apostrophe, Markdown emphasis. */
export const IGNORED = 1
export const SPACE = 0x20

const IGNORABLE = "*`'‘’\r\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff"

/** Where the Latin, Greek and Cyrillic letters end. */
const LETTERS_END = 0x530

export const isHan = (code: number) => code >= 0x3400 && code <= 0x9fff
export const isDigit = (code: number) => code >= 0x30 && code <= 0x39
/** For folded codes. */
export const isLetter = (code: number) =>
  (code >= 0x61 && code <= 0x7a) || (code >= 0xdf && code < LETTERS_END)

function formOf(code: number): number {
  const char = String.fromCharCode(code)
  if (isHan(code)) return SIMPLIFIED.charCodeAt(TRADITIONAL.indexOf(char)) || code
  // Full-width ASCII is the common case, and `normalize` takes a millisecond to start.
  if (code > 0xff00 && code < 0xff5f) return formOf(code - 0xfee0)
  if (code === 0 || IGNORABLE.includes(char)) return IGNORED
  if ('-_\u2010\u2011'.includes(char) || (char !== '\n' && !char.trim())) return SPACE
  return code < LETTERS_END ? char.toLowerCase().charCodeAt(0) : code
}

/** By character code, its folded form. Filled as characters are met. */
const FORMS = /* @__PURE__ */ new Uint16Array(0x10000)

/** A character as the classifier and phrases read it: lower case, half width, Simplified, a hyphen as a space. */
export function foldCode(code: number): number {
  FORMS[code] ||= formOf(code)
  return FORMS[code] as number
}

/** A text with each character folded, and the ignored ones left out. */
export function fold(text: string): string {
  let folded = ''
  for (let index = 0; index < text.length; index++) {
    const code = foldCode(text.charCodeAt(index))
    if (code !== IGNORED) folded += String.fromCharCode(code)
  }
  return folded
}
