/**
 * What a number is for. A `quantity` states something. A `count` is a small or conventional number, such as
 * "3 reasons" or "× 100". An `id` has the shape of a ticker or a phone number. A `label` is part of a date, a
 * name, an address or a list's numbering.
 */
export type Role = 'quantity' | 'count' | 'id' | 'label'

const MONTH = '(?:Jan|Feb|Mar|Apr|May|June?|July?|Aug|Sept?|Oct|Nov|Dec)(?:uary|ruary|ch|il|ust|ember|ober)?'
const DAY = '(?:[12]\\d|3[01]|0?[1-9])'
const YEAR = '(?:19|20)\\d\\d'
const NO_MORE = '(?![\\d%]|[.,]\\d{1,3}\\b)'

/** Stretches in which every number is a label. */
export const LABELS = [
  'https?://[^\\s"\'<>)\\]，。]+',
  `\\b${YEAR}[-/.]\\d\\d?[-/.]\\d\\d?(?!\\d)`,
  `\\b\\d\\d?[-/.]\\d\\d?[-/.]${YEAR}\\b`,
  '\\b\\d\\d?/\\d\\d?/\\d\\d\\b(?![.%])',
  `\\b${YEAR}[-–/]\\d\\d${NO_MORE}`,
  '(?<![\\d.])\\d\\d?:[0-5]\\d(?::[\\d.]+)?(?!\\d)',
  `${MONTH}\\.?[ -]${DAY}(?:[-–]${DAY})?${NO_MORE}`,
  `(?<![\\d.,])${DAY}[ -]${MONTH}\\b`,
  `(?<![\\d.])${DAY}(?:[-~至、]${DAY})? ?[月日号號时時](?![元均])`,
  '(?<![\\d.])\\d\\d(?:[-~/]\\d\\d){0,2}(?:年|财年)',
  `(?<![\\d.,/])(?:(?:1[0-2]|0?[1-9])/(?:1[3-9]|2\\d|3[01])|24/7)${NO_MORE}(?! ?[=≈/])`,
  // A chart indicator's settings.
  '(?<![\\d.$])(?:\\d{1,3}/)?\\d{1,3}[ ‑-]?[SE]MA|(?:MACD|RSI|MA|KDJ|BOLL)[(（]\\d+(?:[,，] ?\\d+)*[)）]',
  // Phone numbers, and the numbers of orders and documents.
  '(?<![\\d.,])\\d{3,}(?:-\\d{3,}){2,}|\\(\\d{3}\\) ?\\d{3}-\\d{4}|\\b1\\d\\d \\d{4} \\d{4}\\b|\\b0\\d{2,3}-\\d{7,8}',
  '\\b\\d+(?:\\.\\d+){2,}',
].join('|')

/** Words after which a number names something. */
const NAMING =
  /(?:\b(?:pages?|p\.|notes?|items?|sections?|part|step|table|figure|exhibit|schedule|form|rule|article|chapter|no\.|topic|tier|level|series|fiscal|FY|ASC|ASU|SAB|AASB|IFRS|IAS|ISO|S&P|Russell|Nasdaq|FTSE|Nikkei|CSI|Fortune|top|iPhone|Microsoft|Office|Boeing)[ -]?|[#第]|材料 ?|沪深|滬深|中证|中證|上证|科创|标普|標普|日经|纳斯达克|热线|電話|电话|[\w ]['’]|\b[A-Z]{2,}-|\[)$/i

/** What follows a number that names something: `10-K`, `5G`, `21st`, `9988.HK`, `401(k)`, `500强`. */
const NAMED =
  /^(?:-[A-Z]\b|[A-Z]{1,2}\d?\b(?<![GMK]W|X)|st\b|nd\b|rd\b|th\b|\.(?:HK|S[HZS]|BJ|T)\b|\([a-z]\)|[强強]|[后後](?!的)|室|[QH]\d)/

const PERIOD =
  /^[ ‑-]?(?:(?:trading |business )?(?:day|week|month|year|hour|minute)|[个個]?(?:交易|工作)?[天日周週月年]|小[时時]|分[钟鐘])/i
const USUAL_PERIODS = [13, 14, 15, 18, 20, 24, 26, 30, 36, 48, 50, 52, 53, 60, 90, 100, 120, 180, 200, 250]

const RSI_BOUNDS = [30, 50, 70]
const OF_RSI = /overbought|oversold|超[买買卖賣]|RSI.{0,9}(?:above|below|[<>]|[高低]于)/i

/** Numbers that working uses with no source. */
const CONSTANTS = [100, 360, 365, 1e3, 1e4, 1e6, 1e8, 1e9]

/** These need no source either, where they multiply, divide or take a root. */
const FACTORS = [0.001, 0.01, 0.5, 2, 100, 365.25]

const LARGEST_COUNT = 12

const COUNTED = /^ ?(?:[点點人家只户戶辆輛吨噸台套件名个個]|points|employees|stores|units|people|customers)/

/** Mainland and Hong Kong tickers, and numbers too long to be read without separators. */
const ID = /^(?:0\d+|(?:30|60|68|15|16|5[168]|8[378]|92|39)\d{4}|95\d{3}|\d{11,})$/

/** The role of a number that has no unit, from how it is written and the text on both sides. */
export function roleOf(written: string, before: string, after: string): Role {
  // Text from a PDF may have lost the space before a cell, so a number with separators is never part of a name.
  if (!written.includes(',') && /[a-z_]$/i.test(before) && !/(?:^|[\d) ])x$/.test(before)) return 'label'
  if (
    /(?:^|\n)[ \t#>-]*$/.test(before) &&
    /^(?:[.)] |[、）])/.test(after) &&
    /^\d\d?(?:\.\d)?$/.test(written)
  )
    return 'label'
  if (/(?:^|\n)#+ +$/.test(before) && /^\d\.\d\d?$/.test(written)) return 'label'
  const value = Number(written.replaceAll(',', ''))
  if (written.includes('.')) {
    const isFactor =
      FACTORS.includes(value) && (/[*×^/] ?[({]?$|times $/.test(before) || /^ ?(?:[*×]|\\times)/.test(after))
    return isFactor || value === 0 || value === 1 ? 'count' : 'quantity'
  }
  if (ID.test(written)) return 'id'
  if (value <= LARGEST_COUNT || CONSTANTS.includes(value)) return 'count'
  if (written.includes(',') || COUNTED.test(after)) return 'quantity'
  // A JSON field holds a year only if its name says so.
  const isField = /(?<!(?:year|date|fy|period|年.?))": ?$/i.test(before)
  if (value >= 1900 && value < 2100 && !isField) return 'label'
  if (NAMED.test(after) || (NAMING.test(before) && !(before.endsWith('[') && after[0] !== ']')))
    return 'label'
  if (RSI_BOUNDS.includes(value) && OF_RSI.test(`${before} ${after}`)) return 'count'
  return USUAL_PERIODS.includes(value) && PERIOD.test(after) ? 'count' : 'quantity'
}
