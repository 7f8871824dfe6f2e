import { isDigit, isDigitGap, LONG_NUMBER } from '../base/characters.js'
import { type Kind, type Rule, type Site, type Span, spanOf } from '../base/kind.js'
import type { NumberFormat } from '../base/number-format.js'
import { NumberClues } from './clues.js'
import { type Digits, digitsAt } from './digits.js'

/** A number starts at most this far before its trigger. */
const REACH = 16

/** An extension, a unit or a check letter. */
const SUFFIX = /[a-z%一-鿿]{0,10}\.? ?\d{0,6}/iy

/** Digits in no groups, or in thousands, are a quantity right after a word of figures; round ones are, anywhere near it. */
const PLAIN = /^\(?\+?(?:\d{7,14}|\d{1,3}([ .])\d{3}(?:\1\d{3})+)(?!\d)/
const ROUND = /^\d{2,9}00000(?!\d)/

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i

function isInUuid(site: Site, start: number): boolean {
  const before = site.before(35, start)
  const after = site.take(/[\da-f-]{0,36}/iy, start)
  return (before + after).includes('-') && UUID.test(/[\w-]*$/.exec(before) + after)
}

const PLAIN_MARKS: Record<string, string> = { '（': '(', '）': ')', '—': '-' }

const withPlainMarks = (text: string) => text.replace(/[（）—]/g, (mark) => PLAIN_MARKS[mark] as string)

interface KindFormat extends NumberFormat {
  kind: string
}

function readValue(site: Site, digits: Digits, formats: KindFormat[]): Span | undefined {
  const { start, marks, run, count } = digits
  const cue = site.cueAt(start)
  const figure = cue.topic === 'figure' && (cue.isDirect ? PLAIN : ROUND).exec(marks + run)?.[0]
  if (figure && site.topicAfter(start + figure.length) !== 'phone') return
  const end = start + marks.length + run.length
  const written = withPlainMarks(marks + run + (site.ahead(1, end) === '.' ? '' : site.take(SUFFIX, end)))
  // A bracket may be part of the number, or stand around it.
  for (let skipped = 0; skipped <= marks.length; skipped++) {
    const text = written.slice(skipped)
    for (const { kind, pattern, minDigits = 0, accepts } of formats) {
      const value = count >= minDigits && pattern.exec(text)?.[0]
      if (!value || (value[0] === '(' && !value.includes(')'))) continue
      const span = spanOf(kind, start + skipped, value)
      const reading = { kind, value, after: text.slice(value.length), topicAfter: site.topicAfter(span.end) }
      if (accepts(new NumberClues(digits, cue, reading)))
        return isInUuid(site, start + marks.length) ? undefined : span
    }
  }
}

const isInNumber = (code: number) => isDigit(code) || isDigitGap(code)

/** The one rule for numbers of seven digits or more. It weighs the context once, then asks each kind's formats. */
export function numberRule(kinds: readonly Kind[]): Rule {
  const all = kinds.flatMap(({ name, numbers = [] }) => numbers.map((format) => ({ ...format, kind: name })))
  const formats = ['shape', 'cue', 'guess'].flatMap((tier) => all.filter(({ by }) => by === tier))
  return {
    trigger: LONG_NUMBER,
    find(site) {
      const earliest = Math.max(site.done, site.end - REACH)
      let offset = site.start
      while (offset > earliest && isInNumber(site.codeAt(offset - 1))) offset--
      const spans: Span[] = []
      for (; offset < site.end; offset++) {
        const startsGroup = isDigit(site.codeAt(offset)) && !isDigit(site.codeAt(offset - 1))
        const digits = startsGroup && digitsAt(site, offset)
        const span = digits && readValue(site, digits, formats)
        if (!span) continue
        spans.push(span)
        offset = span.end - 1
      }
      return spans
    },
  }
}
