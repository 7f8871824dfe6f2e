import { isDigit, isDigitGap, LONG_NUMBER } from '../base/characters.js'
import {
  type Cue,
  type Kind,
  type NumberFormat,
  type Rule,
  type Site,
  type Span,
  spanOf,
} from '../base/kind.js'

/** A number starts at most this far before its trigger. */
const REACH = 16

const DIGITS = /[\d .()（）/—-]{0,72}/y

/** An extension, a unit or a check letter. */
const SUFFIX = /[a-z%一-鿿]{0,10}\.? ?\d{0,6}/iy

const WIDE_MARK = /[（）—]/g
const PLAIN_MARKS: Record<string, string> = { '（': '(', '）': ')', '—': '-' }

/** A unit, a currency or decimals after a number. */
const UNIT =
  /^(?:\.\d| ?(?:%|元(?!旦)|股(?![票市东])|[美港欧日][元币]|人民币|(?:shares|units|users|contracts|dollars|yuan|euros?|usd|rmb|cny|hkd)\b)|万(?![先女小总])|[亿份笔条块台吨]|手(?!机))/i

/** Decimals, but not a mobile number before the number of the next item in a list. */
const DECIMAL = /^(?!1[3-9]\d{9}\.)\d{1,20}\.\d{1,20}(?!\.?\d)/

/** In the middle of a row of numbers, no value starts with one or two digits, or with four groups of three. */
const ROW_OF_FIGURES = /^(?:\d\d?(?!\d)|\d{3}(?:\D\d{3}\b){3})/

/** Digits in no groups, or in thousands, are a quantity right after a word of figures; round ones are, anywhere near it. */
const PLAIN = /^\(?\+?(?:\d{7,14}|\d{1,3}([ .])\d{3}(?:\1\d{3})+)(?!\d)/
const ROUND = /^\d{2,9}00000(?!\d)/

/** A space before a number, but not after a word that leads to a quantity, nor after a ticker or a company's `INC`. */
const OPEN_GROUND = /(?:^|(?<!\b(?:of|vs|by|than|over|about|[A-Z]{2,5}))\s)$/

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i

const isInHash = (before: string, after: string) => /\d[a-f]+$/i.test(before) || /^[a-f]+\d/i.test(after)

function isInUuid(site: Site, start: number): boolean {
  const before = site.before(35, start)
  const after = site.take(/[\da-f-]{0,36}/iy, start)
  return (before.includes('-') || after.includes('-')) && UUID.test(/[\w-]*$/.exec(before) + after)
}

const isInPhoneColumn = ({ topic, isInData }: Cue) => isInData && topic === 'phone'

interface KindFormat extends NumberFormat {
  kind: string
}

function countDigits(text: string): number {
  let count = 0
  for (let offset = 0; offset < text.length; offset++) if (isDigit(text.charCodeAt(offset))) count++
  return count
}

/** Reads the number whose first digit is at an offset. */
function readNumber(site: Site, firstDigit: number, formats: readonly KindFormat[]): Span | undefined {
  const before = site.before(10, firstDigit)
  const isInRow =
    isDigit(before.charCodeAt(before.length - 2)) && ' ./-'.includes(before.charAt(before.length - 1))
  if (isInRow && ROW_OF_FIGURES.test(site.take(/[\d .,/-]{0,16}/y, firstDigit))) return
  let run = site.take(DIGITS, firstDigit)
  if (run.length < 7) return
  if (run.includes('.') && DECIMAL.test(run)) {
    // A spreadsheet may write a column of phone numbers as `62345678.0`.
    if (!run.endsWith('.0') || !isInPhoneColumn(site.cueAt(firstDigit))) return
    run = run.slice(0, -2)
  }
  const digitCount = countDigits(run)
  if (digitCount < 7) return
  const last = before.charAt(before.length - 1)
  const marks = last && '+(（'.includes(last) ? (/[(（]?(?:(?<!\d)\+)?$/.exec(before)?.[0] ?? '') : ''
  const lead = marks ? before.slice(0, -marks.length) : before
  const start = firstDigit - marks.length
  // After a point these are decimals, unless the point ends the "1." of a list.
  if (lead.endsWith('.') && /(?:[^\n]\d|0)\.$/.test(lead)) return
  const { topic, isDirect = false, isInData } = site.cueAt(start)
  const figure = topic === 'figure' && (isDirect ? PLAIN : ROUND).exec(marks + run)?.[0]
  if (figure && site.topicAfter(start + figure.length) !== 'phone') return

  const suffix =
    site.ahead(1, firstDigit + run.length) === '.' ? '' : site.take(SUFFIX, firstDigit + run.length)
  const written = marks + run + suffix
  const whole = written.replace(WIDE_MARK, (mark) => PLAIN_MARKS[mark] as string)
  // A bracket may be part of the number, or stand around it.
  for (let skipped = 0; skipped <= marks.length; skipped++) {
    const ahead = whole.slice(skipped)
    for (const { kind, pattern, minDigits = 0, accepts } of formats) {
      const value = digitCount >= minDigits && pattern.exec(ahead)?.[0]
      if (!value || (value[0] === '(' && !value.includes(')'))) continue
      const after = ahead.slice(value.length)
      const isNamed = (topic === kind && isDirect) || site.topicAfter(start + skipped + value.length) === kind
      const isCounted = UNIT.test(after) || /[“",|:=]-$/.test(lead)
      const isReference = isDirect && topic === 'reference'
      const isFree = isNamed || !(isCounted || isReference || isInHash(lead, after))
      const isAlone =
        isFree && topic !== 'figure' && !isInData && OPEN_GROUND.test(lead + marks) && !/^\w/.test(after)
      const digits = value.replace(/[^\dx]/gi, '')
      const isNear = isNamed || topic === kind
      if (!accepts({ value, digits, lead, isNamed, isNear, isCounted, isReference, isFree, isAlone }))
        continue
      return isInUuid(site, firstDigit) ? undefined : spanOf(kind, start + skipped, value)
    }
  }
}

/** The one rule for numbers of seven digits or more. It weighs the context once, then asks each kind's formats. */
export function numberRule(kinds: readonly Kind[]): Rule {
  const all = kinds.flatMap(({ name, numbers = [] }) => numbers.map((format) => ({ ...format, kind: name })))
  const formats = ['shape', 'cue', 'guess'].flatMap((tier) => all.filter(({ by }) => by === tier))
  return {
    trigger: LONG_NUMBER,
    find(site) {
      const recent = site.before(Math.min(REACH, site.end - site.done) + 1, site.end)
      const base = site.end - recent.length
      const earliest = Math.max(site.done, site.end - REACH) - base
      let offset = recent.length - 1
      while (offset > earliest && isInNumber(recent, offset - 1)) offset--
      let spans: Span[] | undefined
      for (; offset < recent.length; offset++) {
        const startsGroup =
          isDigit(recent.charCodeAt(offset)) && (offset === 0 || !isDigit(recent.charCodeAt(offset - 1)))
        const span = startsGroup && readNumber(site, base + offset, formats)
        if (!span) continue
        spans = [...(spans ?? []), span]
        offset = span.end - base - 1
      }
      return spans
    },
  }
}

const isInNumber = (text: string, offset: number) =>
  isDigit(text.charCodeAt(offset)) || isDigitGap(text.charCodeAt(offset))
