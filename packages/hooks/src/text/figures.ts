import { LABELS, type Role, roleOf } from './figure-roles.js'
import { AMOUNT, BARE, type Unit, unitAt } from './figure-units.js'

/** A number in a text. Its span takes in its currency sign and its scale, but not a plus or minus. */
export interface Figure {
  start: number
  end: number
  /** Its size as written, without sign or unit: 1.25 for "-$1.25 billion". */
  digits: number
  /** What its last digit is worth: 0.01 for 1.25. */
  step: number
  /** 0 if none is written. */
  sign: -1 | 0 | 1
  /** It stands alone in brackets, which in accounts makes it negative. */
  isBracketed: boolean
  unit: Unit
  role: Role
  /** The unit that it may share with the figure after it, as in "10 to 15%". */
  sharedUnit?: Unit
  /** What it would be if its commas parted cells, as they may in `[100,200]` or a line of CSV. */
  cells?: Figure[]
}

const NUMBER =
  '(?:[1-9]\\d{0,2}(?:(?:,|\\{,\\})\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)?(?:[eE][-+]?\\d\\d?\\b)?|(?<![\\w.\\u4e00-\\u9fff)])\\.\\d+'

const WITH_COMMA = '(?:[1-9]\\d{0,2}(?:\\.\\d{3})+,\\d+|(?!(?:19|20)\\d\\d,)\\d+,\\d\\d?)(?![.,]?\\d)'

/**
 * A decimal comma, as in "EUR 1.234,5" or "12,35 %". Only a unit tells it from two numbers, and a percentage that
 * ends a cell may be the second of two in a line of CSV.
 */
const DECIMAL_COMMA = [
  `(?<=(?:€|EUR) ?-?)${WITH_COMMA}`,
  `(?<=(?:^|[\\s("|;])[-−+]?)${WITH_COMMA}(?= ?(?:€|EUR\\b|euros?\\b|[mb]illion)| %|%(?!,\\S| ?\\r?\\n|$))`,
].join('|')

const TOKEN = new RegExp(`${LABELS}|(?=\\d)(${DECIMAL_COMMA})|(${NUMBER})`, 'g')

/** A number with a decimal comma as English writes it, at the same length. */
const withDecimalPoint = (written: string) => written.replace(/[.,]/g, (mark) => (mark === ',' ? '.' : ','))

const CURRENCY = /(?:(?:US|HK|[ACS])?[$£€¥￥₹] {0,2}[-(]?|\b(?:USD|RMB|CNY|HKD|EUR|GBP|JPY|Rs\.?) ?)$/
const SIGN = /(?<![\w%)万亿])([-−–+])$/
const JOINED = /^ ?(?:[-–—~～/、至到和]|to|and) ?[-+]?$/

/** How much of the text on each side decides what a number is. */
const REACH = 16

const MARKUP =
  /\\u[\da-f]{4}|\\(?:text|math)[a-z]*\{[^{}]{0,60}\}|\\[nrt](?!ight|imes|ext)|\\[$%, ;!]|\*\*|[０-９\u00a0\u202f]|(?<=[０-９])．/g

function withoutMarkup(markup: string): string {
  if (markup.length === 1) return markup.normalize('NFKC')
  if (markup[1] === 'u') return String.fromCharCode(Number.parseInt(markup.slice(2), 16)).padEnd(6)
  if (markup.endsWith('}')) return markup.slice(markup.indexOf('{') + 1, -1).padEnd(markup.length)
  return { '\\$': ' $', '\\%': '% ', '\\n': ' \n' }[markup] ?? '  '
}

/** A text without the bold marks, LaTeX and JSON escapes that would hide a unit. Every offset stays as it was. */
export const plainText = (text: string) => text.replace(MARKUP, withoutMarkup)

function stepOf(written: string): number {
  const [, decimals = '', exponent = 0] = /(?:\.(\d+))?(?:e(.+))?$/i.exec(written) ?? []
  return 10 ** (Number(exponent) - decimals.length)
}

function bareFigure(written: string, start: number, role: Role): Figure {
  const digits = Number(written.replace(/[{,}]/g, ''))
  return {
    start,
    end: start + written.length,
    digits,
    step: stepOf(written),
    sign: 0,
    isBracketed: false,
    unit: BARE,
    role,
  }
}

const cellsOf = (written: string, start: number) =>
  Array.from(written.matchAll(/[^,]+/g), (cell) => bareFigure(cell[0], start + cell.index, 'quantity'))

function readFigure(text: string, written: string, at: number): Figure {
  const figure = bareFigure(written, at, 'quantity')
  const before = text.slice(Math.max(0, at - REACH), at)
  const after = text.slice(figure.end, figure.end + REACH)
  const currency = CURRENCY.exec(before)?.[0] ?? ''
  const suffix = unitAt(text, figure.end)
  const sign = currency.endsWith('-') ? '-' : SIGN.exec(before.slice(0, before.length - currency.length))?.[1]
  figure.isBracketed = /\([$£€]?$/.test(before) && after[0] === ')'
  if (sign) figure.sign = sign === '+' ? 1 : -1
  // "3M", "10K" and the "5b" in a hash are names.
  const isName =
    suffix?.length === 1 &&
    /^[a-z]/i.test(after) &&
    (/\w$/.test(before) || /^(?:3M|10K|[48]K)/.test(written + after))
  if (currency || (suffix && !isName)) {
    figure.unit = suffix?.unit ?? AMOUNT
    figure.start -= currency.length
    figure.end += suffix?.length ?? 0
  } else figure.role = isName ? 'label' : roleOf(written, before, after)
  if (written.includes(',') && !currency && (/[[,]$/.test(before) || /^(?:\]|,\S)/.test(after))) {
    figure.cells = cellsOf(written, at)
  }
  return figure
}

/** Lets the figures of a range or a series take the unit of its last, and joins "3亿5000万" into one. */
function joinNeighbours(text: string, figures: Figure[]): Figure[] {
  const joined: Figure[] = []
  for (const figure of figures.reverse()) {
    const next = joined.at(-1)
    if (next?.start === figure.end && next.unit.factor > 1 && figure.unit.factor > next.unit.factor) {
      next.digits += (figure.digits * figure.unit.factor) / next.unit.factor
      next.start = figure.start
      continue
    }
    const unit = next?.sharedUnit ?? next?.unit
    if (next && unit?.factor !== 1 && figure.unit.factor === 1 && figure.role !== 'label') {
      if (JOINED.test(text.slice(figure.end, next.start))) figure.sharedUnit = unit
    }
    joined.push(figure)
  }
  return joined.reverse()
}

/**
 * Reads the numbers of a `plainText` as finance writes them. Those in dates, times and addresses are left out.
 *
 * @example
 * findFigures('营收12.5亿元') // [{ start: 2, end: 7, digits: 12.5, unit: { kind: 'amount', factor: 1e8 }, … }]
 */
export function findFigures(text: string): Figure[] {
  const figures: Figure[] = []
  for (const { 1: withComma, 2: plain, index } of text.matchAll(TOKEN)) {
    const written = withComma ? withDecimalPoint(withComma) : plain
    if (written) figures.push(readFigure(text, written, index))
  }
  return joinNeighbours(text, figures)
}
