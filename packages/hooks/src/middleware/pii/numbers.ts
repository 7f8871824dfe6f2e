import { passesLuhn, passesMod11 } from './checksums.js'
import { topicAfter, UNIT } from './cues.js'
import type { PiiKind } from './kinds.js'
import { type Rule, spanOf } from './rule.js'
import { settingOf } from './table.js'

/** What speaks for and against a number being of one kind. */
interface Clues {
  value: string
  digits: string
  /** A cue for the kind is about this number. */
  named: boolean
  /** A cue for the kind is the nearest one. */
  near: boolean
  /** A unit or decimals follow. */
  counted: boolean
  /** Nothing says that it is a quantity or a reference number. */
  free: boolean
  /** It stands on its own in prose, with no word of figures near. */
  alone: boolean
}

type Format = [kind: PiiKind, shape: RegExp, accepts: (clues: Clues) => boolean]

const unlessFigure = ({ named, free }: Clues) => named || free
const ifNamed = ({ named, counted }: Clues) => named && !counted

const ISSUER = /^(?:[56]\d{11,18}|4\d{12,18}|3\d{13,18}|(?:1|2[1-7])\d{14}|(?:2[2-7]|[89]\d)\d{14})$/

const PRICE_LEVELS = /^(?:[1-9]\d\d0 ){3}[1-9]/

const isCard = ({ value, digits, named, free, counted }: Clues) =>
  passesLuhn(digits) &&
  (named || (ISSUER.test(digits) && !PRICE_LEVELS.test(value) && (free || (digits.length > 15 && !counted))))

/** Dates, ranges of years or round figures, lists of stock codes, and amounts grouped in thousands. */
const LOOKALIKE =
  /^(?:(?:19|20)\d\d(?:[-/.][01]?\d[-/.]\d\d?\b|[ /-](?:19|20)\d\d|[01]\d[0-3]\d\b)|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d{6} \d{6}|0\d{4} 0\d{4}|\d+00-\d+00$|[1-9]\d*[ .]?000[ .]?000$)/

const isCuedPhone = ({ value, digits, named, near, counted }: Clues) =>
  digits.length > 6 &&
  !counted &&
  !LOOKALIKE.test(value) &&
  (named || (near && digits.length > 7 && /^[0(]|\d\D|^\d{10}$/.test(value)))

// Groups of one or two digits, as in "13 14 15 16 170", are more often a row of figures.
const isMobile = ({ value, named, free }: Clues) =>
  named || (free && !/\D\d\d?\b|\..* /.test(value.slice(-11)))

/** The first format that matches and accepts wins: the strict ones come first, those that need a cue last. */
const FORMATS: Format[] = [
  [
    'cn_id',
    /^[1-8][0-7]\d{4}[ -]?(?:19|20)\d\d[ -]?(?:0\d|1[0-2])[ -]?[0-3]\d[ -]?\d{3}[ -]?[\dx](?!\d)/i,
    (clues) => unlessFigure(clues) || passesMod11(clues.digits),
  ],
  ['cn_id', /^(?:\d{15}|(?:\d[ -]?){17}[\dx])(?!\d)/i, ifNamed],
  ['card', /^(?:\d{12,19}|\d{6} \d{13}|\d{4}(?:[ .-]{1,3}\d{4}){3}[ .-]\d{1,3})(?!\d)/, isCard],
  ['card', /^\d{4}(?:[ .-]{1,3}\d{4,8}){1,2}[ .-]{1,3}\d{1,6}(?!\d)/, isCard],
  ['cn_id', /^[1-6][0-7]\d{4} ?\d\d(?:0[1-9]|1[0-2])[0-3]\d ?\d{3}(?!\d)/, unlessFigure],
  ['card', /^62\d\d(?:[ -]?\d{4}){3}(?:[ -]?\d{3})?(?!\d)/, unlessFigure],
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
  ['card', /^(?:\d{12,19}|[03-9]\d{3}(?:[ -]\d{4,6}){2,3}(?:[ -]\d{3})?)(?!\d)/, ifNamed],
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

const PLAIN_MARKS: Record<string, string> = { '（': '(', '）': ')', '—': '-' }

/** Numbers of seven digits or more, however they are grouped. */
export const numberRule: Rule = {
  // Decimals are left out, but not a mobile number before a full stop. The look-ahead takes in the digits,
  // an extension, and the few words in which a cue may follow.
  pattern:
    /\d(?<!\d\d|\d[ ./-]\d(?=\d?\D))(?<=([(（]?(?:(?<!\d)\+)?)\d)(?!(?![3-9]\d{9}\.)\d{0,19}\.\d{1,20}(?!\.?\d))(?=((?:[ .()（）/—-]{0,3}\d){6,24}(?: ?(?:x|ext\.? ?)\d{1,5})?[,，]?[ a-z'()"*-]{0,26}[（一-鿿]{0,8}[\s\S]?))/iy,
  judge({ 0: first, 1: marks = '', 2: rest, index, input }, headerAt) {
    const start = index - marks.length
    const lead = input.slice(Math.max(0, start - 8), start)
    // After a point these are decimals, unless the point ends the "1." of a list.
    if (/\d\.$/.test(lead) && !/(?:^|\n)[1-9]\.$/.test(lead)) return
    const whole = (marks + first + rest).replace(/[（）—]/g, (mark) => PLAIN_MARKS[mark] as string)
    const { topic, direct, inData } = settingOf(input, start, whole, headerAt)
    if (direct && topic === 'figure' && /^\(?\+?\d{7,15}(?!\d)/.test(whole)) return
    const mayBeCued = topic === 'phone' || /[a-z一-鿿]/i.test(whole)
    // A bracket may be part of the number, or stand around it.
    for (let skipped = 0; skipped <= marks.length; skipped++) {
      const ahead = whole.slice(skipped)
      for (const [kind, shape, accepts] of FORMATS) {
        const value = (mayBeCued || accepts !== isCuedPhone) && shape.exec(ahead)?.[0]
        if (!value || /^\([^)]*$/.test(value)) continue
        const after = ahead.slice(value.length)
        const named = (topic === kind && !!direct) || topicAfter(after) === kind
        const counted = UNIT.test(after)
        const embedded = /\d[a-f]+$/i.test(lead) || /^[a-f]+\d/i.test(after)
        const free = !counted && !embedded && !(direct && topic === 'reference')
        const alone =
          free && !inData && topic !== 'figure' && /(?:^|\s)$/.test(lead + marks) && !/^\w/.test(after)
        const digits = value.replace(/[^\dx]/gi, '')
        if (accepts({ value, digits, named, near: named || topic === kind, counted, free, alone })) {
          return spanOf(kind, start + skipped, value)
        }
      }
    }
  },
}
