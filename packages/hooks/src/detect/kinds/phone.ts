import type { Examples, Kind } from '../base/kind.js'
import { type Clues, unlessFigure } from '../base/number-format.js'

/** Dates, ranges of years or round figures, lists of stock codes, and amounts grouped in thousands. */
const LOOKALIKE =
  /^(?:(?:19|20)\d\d(?:[-/.][01]?\d[-/.]\d\d?\b|[ /-](?:19|20)\d\d|[01]\d[0-3]\d\b)|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d|\d{6} \d{6}|0\d{4} 0\d{4}|\d+00-\d+00$|[1-9]\d*[ .]?000[ .]?000$)/

/** Toll-free and service lines, which identify nobody. */
const SERVICE_LINE = /^(?:(?:86)?[48]00\d{7}|1?8([03-8])\1\d{7}|0800\d{6,7}|(?:0\d{2,3})?95\d{3})$/

const IN_SERVICE_LINE = /(?<!\d)(?:400|8([03-8])\1)\)?[ .-]$/

/** A ticker before figures, as in "AAPL 250 300 7500" and "SPX call 4510-4560". */
const AFTER_TICKER =
  /\b(?!TEL|MOB|CELL|FAX|CALL|PHONE|SMS|PH|HP|US|UK|ME|ON|AT|IS)[A-Z]{2,5} (?:calls? |puts? )?$/

const isPrices = ({ value, lead }: Clues) =>
  /^\d{2,3}[05](?:[ -]\d{2,3}[05])+$/.test(value) && AFTER_TICKER.test(lead)

const isPersonal = (clues: Clues) =>
  !SERVICE_LINE.test(clues.digits) && !IN_SERVICE_LINE.test(clues.lead) && !isPrices(clues)

// Groups of one or two digits, as in "13 14 15 16 170", are more often a row of figures, and 15620000000 is a
// rounded amount. 13800000000 is also what people type to try a phone number.
const isMobile = ({ value, isNamed, isNear, isFree }: Clues) =>
  isNamed ||
  (isFree && !/\D\d\d?\b|\..* /.test(value.slice(-11)) && (isNear || !/^1\d\d(?!00)\d\d0{6}$/.test(value)))

function isCued(clues: Clues): boolean {
  const { value, digits, isNamed, isNear, isCounted } = clues
  const looksDialled = digits.length > 7 && /^[0(]|\d\D|^\d{10}$/.test(value)
  return (
    (isNamed || (isNear && looksDialled)) &&
    digits.length > 6 &&
    !isCounted &&
    !LOOKALIKE.test(value) &&
    isPersonal(clues)
  )
}

const isFreeLine = (clues: Clues) => clues.isFree && isPersonal(clues)

const CHINESE_MOBILE = /^(?:\(?(?:\+|00)?86\)?[ -]?)?1[3-9](?:[ .-]{0,3}\d){9}(?!\d)/

const CHINESE_LANDLINE = /^(?:\(0\d{2,3}\)|0(?:10|2\d|[3-9][1-9]\d|701))[ -]?[1-9]\d{2,3}[ -]?\d{4}(?!\d)/

const NORTH_AMERICAN =
  /^(?:\+?1[ .-]?|\d{2,3}-)?(?:\(\d{3}\)[ -]?\d{3}[ .-]?|\d{3}[.-]\d{3}[.-]|[2-9]\d\d (?:[2-9]\d\d |\d{3}-))\d{4}(?: ?(?:x|ext\.? ?)\d+)?(?!-?\d)/i

const HONG_KONG_OR_MACAU = /^\(?(?:\+|00)85[23]\)?[ -]?\d{4}[ -]?\d{4}(?!\d)/

/** After `00`, stock codes such as `002594 002475` are left out, and so is a round figure after `+`. */
const INTERNATIONAL =
  /^\(?(?:\+|011 |00(?!\d{4}\b|\d{3} \d{5}\b|5\d 00)(?=(?:\D*\d){9}) ?)(?!\d{4,6}000\b)[1-9](?:[ .()/-]{0,3}\d){6,14}(?: ?(?:x|ext\.? ?)\d+)?(?!\.?\d| ?[%股元])/i

const ANY_NATIONAL =
  /^(?:\d{9,13}|(?:\(\d{1,5}\)|\d)(?:(?:[ ./-]|[ -]?\(|\)[ -]?| - )?\d){4,12})(?!\.?\d| ?[%股元]| shares)/

/** No quantity starts with a zero, so these need no cue. */
const TRUNK_PREFIXED =
  /^(?:0[1-9]\d{0,2}(?:([ .-])\d{2,4})(?:\1\d{2,4}){1,3}|07\d{3} ?\d{6}|\(\d\d\) ?\d{4,5}-\d{4})(?![ .:-]?\d)/

const TEN_DIGITS = /^1?[2-9]\d\d[2-9]\d\d(?!\d000)\d{4}(?![.-]?\d)/

export const phone: Kind<'phone'> = {
  name: 'phone',
  cues: `电话, 手机, 座机, 号码, 联系, 联络, 致电, 回电, 传真, 短信, 同号, 拨, 打, 搵, ☎, phone, telephone, cellphone, mobile, contact, contacted,
    whatsapp, message, landline, hotline, mob, cell, tel, ph, hp, fax, call, called, calling, dial, ring, text, txt, sms,
    answering, office, desk, reach me, reach us, reach out, reach him, reach her, reached at, number`,
  numbers: [
    { by: 'shape', pattern: CHINESE_MOBILE, minDigits: 11, accepts: isMobile },
    { by: 'shape', pattern: NORTH_AMERICAN, minDigits: 10, accepts: isFreeLine },
    { by: 'shape', pattern: HONG_KONG_OR_MACAU, minDigits: 11, accepts: unlessFigure },
    { by: 'shape', pattern: INTERNATIONAL, accepts: isFreeLine },
    { by: 'shape', pattern: CHINESE_LANDLINE, minDigits: 10, accepts: isFreeLine },
    { by: 'cue', pattern: ANY_NATIONAL, accepts: isCued },
    {
      by: 'guess',
      pattern: TRUNK_PREFIXED,
      accepts: (clues) =>
        isFreeLine(clues) && /^\d{9,11}$/.test(clues.digits) && !LOOKALIKE.test(clues.value),
    },
    {
      by: 'guess',
      pattern: TEN_DIGITS,
      minDigits: 10,
      accepts: (clues) => clues.isAlone && isPersonal(clues),
    },
  ],
}

export const examples: Examples = {
  found: [
    '手机«13812345678»，成交额13912345678元',
    'call me on «07911 123456»',
    '«9123 4567» is my mobile',
    '?to=«%2B8613812345678»',
    '\\u624b\\u673a«13812345678»',
  ],
  kept: [
    '客服电话400-820-1234',
    'call 1-800-555-0199',
    '客服电话021-95521',
    'AAPL 250 300 7500',
    'SPX call 4510-4560',
    '0700 9988 3690',
    '{"id":13812345678,"order_id":"13912345678","entrust_no":"15012345678","f6":13812345678}',
    'a1b2c3d4-0a1b-4c2d-8e3f-13812345678a',
  ],
}
