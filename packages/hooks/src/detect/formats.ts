import { passesLuhn, passesMod11 } from './checksums.js'
import type { PiiKind } from './kinds.js'

/** What speaks for and against a number being of one kind. */
interface Clues {
  value: string
  digits: string
  /** A cue for the kind is about this number. */
  named: boolean
  /** A cue for the kind is the nearest one. */
  near: boolean
  /** It has a unit, decimals or a minus sign. */
  counted: boolean
  /** It is named, or nothing says that it is a quantity or a reference number. */
  free: boolean
  /** It stands on its own in prose, with no word of figures near. */
  alone: boolean
}

type Format = [kind: PiiKind, shape: RegExp, accepts: (clues: Clues) => boolean]

const unlessFigure = ({ free }: Clues) => free
const ifNamed = ({ named, counted }: Clues) => named && !counted

const ISSUER = /^(?:[56]\d{11,18}|4\d{12,18}|3\d{13,18}|(?:1|2[1-7])\d{14}|(?:2[2-7]|[89]\d)\d{14})$/

const PRICE_LEVELS = /^(?:[1-9]\d\d0 ){3}[1-9]/

const isCard = ({ value, digits, named, free, counted }: Clues) =>
  passesLuhn(digits) &&
  (named || (ISSUER.test(digits) && !PRICE_LEVELS.test(value) && (free || (digits.length > 15 && !counted))))

/** Dates, ranges of years or round figures, lists of stock codes, and amounts grouped in thousands. */
const LOOKALIKE =
  /^(?:(?:19|20)\d\d(?:[-/.][01]?\d[-/.]\d\d?\b|[ /-](?:19|20)\d\d|[01]\d[0-3]\d\b)|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d{6} \d{6}|0\d{4} 0\d{4}|\d+00-\d+00$|[1-9]\d*[ .]?000[ .]?000$)/

export const isCuedPhone = ({ value, digits, named, near, counted }: Clues) =>
  digits.length > 6 &&
  !counted &&
  !LOOKALIKE.test(value) &&
  (named || (near && digits.length > 7 && /^[0(]|\d\D|^\d{10}$/.test(value)))

// Groups of one or two digits, as in "13 14 15 16 170", are more often a row of figures, and 15620000000 is a
// rounded amount. 13800000000 is also what people type to try a phone number.
const isMobile = ({ value, named, near, free }: Clues) =>
  named ||
  (free && !/\D\d\d?\b|\..* /.test(value.slice(-11)) && (near || !/^1\d\d(?!00)\d\d0{6}$/.test(value)))

/** The formats of twelve digits or more that come before all others. */
const LONG_FORMATS: Format[] = [
  [
    'cn_id',
    /^[1-8][0-7]\d{4}[ -]?(?:19|20)\d\d[ -]?(?:0\d|1[0-2])[ -]?[0-3]\d[ -]?\d{3}[ -]?[\dx](?!\d)/i,
    ({ free, digits }) => free || passesMod11(digits),
  ],
  ['cn_id', /^(?:\d{15}|(?:\d[ -]?){17}[\dx])(?!\d)/i, ifNamed],
  ['card', /^(?:\d{12,19}|\d{6} \d{13}|\d{4}(?:[ .-]{1,3}\d{4}){3}[ .-]\d{1,3})(?!\d)/, isCard],
  ['card', /^\d{4}(?:[ .-]{1,3}\d{4,8}){1,2}[ .-]{1,3}\d{1,6}(?!\d)/, isCard],
  ['cn_id', /^[1-6][0-7]\d{4} ?\d\d(?:0[1-9]|1[0-2])[0-3]\d ?\d{3}(?!\d)/, unlessFigure],
  ['card', /^62\d\d(?:[ -]?\d{4}){3}(?:[ -]?\d{3})?(?!\d)/, unlessFigure],
]

/** The first format that matches and accepts wins: the strict ones come first, the loose ones last. */
export const SHORT_FORMATS: Format[] = [
  ['phone', /^(?:\(?(?:\+|00)?86\)?[ -]?)?1[3-9](?:[ .-]{0,3}\d){9}(?!\d)/, isMobile],
  [
    'phone',
    /^(?:\+?1[ .-]?|\d{2,3}-)?(?:\(\d{3}\)[ -]?\d{3}[ .-]?|\d{3}[.-]\d{3}[.-]|[2-9]\d\d (?:[2-9]\d\d |\d{3}-))\d{4}(?: ?(?:x|ext\.? ?)\d+)?(?!-?\d)/i,
    unlessFigure,
  ],
  ['phone', /^\(?(?:\+|00)85[23]\)?[ -]?\d{4}[ -]?\d{4}(?!\d)/, unlessFigure],
  [
    'phone',
    /^\(?(?:\+|011 |00(?!\d{4}\b|\d{3} \d{5}\b|5\d 00)(?=(?:\D*\d){9}) ?)(?!\d{4,6}000\b)[1-9](?:[ .()/-]{0,3}\d){6,14}(?: ?(?:x|ext\.? ?)\d+)?(?!\.?\d| ?[%股元])/i,
    unlessFigure,
  ],
  ['phone', /^(?:\(0\d{2,3}\)|0(?:10|2\d|[3-9]\d\d))[ -]?\d{3,4}[ -]?\d{4}(?!\d)/, unlessFigure],
  ['ssn', /^(?!000|666)\d{3}([ .-])\d\d\1\d{4}(?![.-]?\d)/, unlessFigure],
  ['card', /^(?:\d{12,19}|[03-9]\d{3}(?:[ -]\d{4,6}){2,3}(?:[ -]\d{1,3})?)(?!\d)/, ifNamed],
  ['ssn', /^\d{3}[ -]?\d\d[ -]?\d{4}(?!\d)/, ({ near, counted }) => near && !counted],
  ['passport', /^\d{7,10}(?!\d)/, ifNamed],
  [
    'phone',
    /^(?:\d{9,13}|(?:\(\d{1,5}\)|\d)(?:(?:[ ./-]|[ -]?\(|\)[ -]?| - )?\d){4,12})(?!\.?\d| ?[%股元]| shares)/,
    isCuedPhone,
  ],
  // No quantity starts with a zero, so these need no cue.
  [
    'phone',
    /^(?:0[1-9]\d{0,2}(?:([ .-])\d{2,4})(?:\1\d{2,4}){1,3}|07\d{3} ?\d{6}|\(\d\d\) ?\d{4,5}-\d{4})(?![ .:-]?\d)/,
    ({ value, digits, free }) => free && /^\d{9,11}$/.test(digits) && !LOOKALIKE.test(value),
  ],
  ['ssn', /^0[1-9]\d-?\d\d-?\d{4}(?![.-]?\d)/, ({ alone }) => alone],
  ['phone', /^1?[2-9]\d\d[2-9]\d\d(?!\d000)\d{4}(?![.-]?\d)/, ({ alone }) => alone],
]

export const ALL_FORMATS = [...LONG_FORMATS, ...SHORT_FORMATS]
