import { SIMPLIFIED, TRADITIONAL } from '../text/traditional.js'
import { codeSet, isHan } from './base/characters.js'

/** Characters that disguise a value: full-width forms, odd spaces and dashes, and invisible ones. */
const DISGUISES =
  '＋－-９＠-Ｚ＿ａ-ｚ\xa0\xad\u2000-\u2013\u202a-\u202f\u2060-\u2069\u20e3\u2212\u3000\ufe00-\ufe0f\ufeff'

/** The characters at which an escape or a disguise can start, as the inside of a character class. */
export const ESCAPE_STARTS = `%&\r${DISGUISES}\\`

/** JSON's escapes, also in JSON that is quoted in JSON. */
const BACKSLASH = /\\{1,4}(?:u[\da-fA-F]{4}|[nrt"/])/

/** No encoder escapes a letter or a digit, so `5%62…` is a percentage and a number. */
const PERCENT =
  /%(?:0[9ad]|2[\da-f]|3[a-f]|40|[57][b-f]|[cd][\da-f]%[89ab][\da-f]|e[\da-f](?:%[89ab][\da-f]){2})/

const ENTITY = /&(?:#\d{2,5}|#x[\da-f]{2,4}|amp|lt|gt|quot|apos|nbsp|commat|period|plus);/

const ESCAPE = `${BACKSLASH.source}|${PERCENT.source}|${ENTITY.source}|\\r\\n?|[${DISGUISES}]`

/** The end of a text, where more text could complete an escape. */
const UNFINISHED = /\r$|\\{1,4}(?:u\w{0,3})?$|%(?:[c-e]\w(?:%[89ab]\w)?%?)?\w?$|&#?\w{0,6}$/i

const opensEscape = codeSet(() => '%&\\\r')

const LONGEST_ESCAPE = 9

const NAMED: Record<string, string> = {
  n: '\n',
  r: '\r',
  t: '\t',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  commat: '@',
  period: '.',
  plus: '+',
}

function unescaped(text: string): string {
  if (text[0] === '%') return new URLSearchParams(`=${text}`).get('') as string
  const name = text.replace(/^[\\&]+|;$/g, '')
  if (/^(?:u|#x)/i.test(name)) return String.fromCharCode(Number.parseInt(name.replace(/^u|#x/i, ''), 16))
  if (name[0] === '#') return String.fromCharCode(Number(name.slice(1)))
  return NAMED[name] ?? (/^["/]$/.test(name) ? name : text)
}

const DISGUISE = new RegExp(`[${DISGUISES}]`)

function plainFormOf(written: string): string {
  if (written[0] === '\r') return '\n'
  const character = written.length > 1 ? unescaped(written) : written
  if (!DISGUISE.test(character)) return character
  if (character > '\uff00') return character.normalize('NFKC')
  if (/[^\S\ufeff]/.test(character)) return ' '
  return /[\u2010-\u2013\u2212]/.test(character) ? '-' : ''
}

const ESCAPES = new RegExp(ESCAPE, 'gi')
const ESCAPE_HERE = new RegExp(ESCAPE, 'iy')

/** Whether a character of `ESCAPE_STARTS`, or a Traditional one, is to be read as another. */
export function needsDecodingAt(text: string, offset: number): boolean {
  if (isHan(text.charCodeAt(offset))) return true
  // Nearly every percent sign ends a figure. That is quicker to see than to match.
  if (text[offset] === '%' && text.charCodeAt(offset + 1) < 48) return false
  ESCAPE_HERE.lastIndex = offset
  return ESCAPE_HERE.test(text)
}

/** How many characters at the end of a text may be the start of an escape. */
export function unfinishedEscapeLength(text: string): number {
  for (let offset = Math.max(0, text.length - LONGEST_ESCAPE); offset < text.length; offset++) {
    if (opensEscape(text.charCodeAt(offset))) return UNFINISHED.exec(text.slice(offset))?.[0].length ?? 0
  }
  return 0
}

/** Decodes a text's percent, JSON and HTML escapes, takes its disguises off, and ends its lines with `\n`. Tells `onChange` of each. */
export const fold = (text: string, onChange?: (offset: number, written: string, plain: string) => void) =>
  text.replace(ESCAPES, (written, offset) => {
    const plain = plainFormOf(written)
    onChange?.(offset, written, plain)
    return plain
  })

const isTraditional = codeSet(() => TRADITIONAL)

/** A text in Simplified characters, so that no rule or list needs both scripts. Its length stays. */
export function simplified(text: string): string {
  if (!/[一-鿿]/.test(text)) return text
  let result = ''
  let done = 0
  for (let offset = 0; offset < text.length; offset++) {
    if (!isTraditional(text.charCodeAt(offset))) continue
    result += text.slice(done, offset) + SIMPLIFIED[TRADITIONAL.indexOf(text.charAt(offset))]
    done = offset + 1
  }
  return result + text.slice(done)
}

/** What groups the characters of a value, and is no part of it. */
export const GROUPING = ' -()（）'

const GROUPINGS = /[ ()（）-]/g

/** What all spellings of one value have in common. */
export const identityOf = (value: string) =>
  /^\d+$/.test(value) ? value : fold(value).replace(GROUPINGS, '').toLowerCase()
