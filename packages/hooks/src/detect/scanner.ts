import type { Detector } from './detector.js'
import { fold, hasDisguise, identityOf, unfolder } from './fold.js'
import { checkSize } from './limits.js'
import { builtInSets, openingOf } from './locators.js'
import type { Span } from './rule.js'
import { headerReader } from './table.js'

/** No rule needs more text than this to know that it matches. Past it, a match can only grow. */
const REACH = 400

/** A rejected match is searched again from its next character, but not one this long: that would be quadratic. */
const LONG = 64

/** A stretch of text that a rule has read as one, with what it found there. A stream is never cut inside it. */
interface Match {
  start: number
  end: number
  span?: Span | false
}

/** Runs the rules from an offset on. Gives nothing if it meets a disguise: the text must be folded first. */
function matchRules({ sets }: Detector, text: string, from: number, header: string): Match[] | undefined {
  const matches: Match[] = []
  const headerAt = headerReader(text, from, header)
  for (const { locator, atDigit, atOther } of sets) {
    locator.lastIndex = from
    for (let hit = locator.exec(text); hit; hit = locator.exec(text)) {
      const { index } = hit
      const code = text.charCodeAt(index)
      let next = index + 1
      for (const { pattern, judge } of code > 47 && code < 58 ? atDigit : atOther) {
        pattern.lastIndex = index
        const match = pattern.exec(text)
        if (!match) continue
        const span = judge(match, headerAt)
        const end = Math.max(index + match[0].length, span ? span.end : 0)
        matches.push({ start: span ? Math.min(index, span.start) : index, end, span })
        if (span || end - index > LONG) next = Math.max(next, end)
        if (span) break
      }
      if ((code > 127 || next > index + 1) && hasDisguise(text.slice(index, next))) return
      locator.lastIndex = next
    }
  }
  return matches
}

/** Where `tail` starts to match in the last `REACH` characters of a text, or else its end. */
function tailStart(tail: RegExp, text: string, from: number): number {
  const skipped = Math.max(from, text.length - REACH)
  const start = text.slice(skipped).search(tail)
  return start < 0 ? text.length : skipped + start
}

/** Joins spans that overlap, so that no part of either shows. */
function merge(spans: Span[]): Span[] {
  if (spans.length < 2) return spans
  const merged: Span[] = []
  for (const span of spans.sort((one, other) => one.start - other.start || other.end - one.end)) {
    const last = merged.at(-1)
    if (!last || span.start >= last.end) merged.push(span)
    else if (span.end > last.end) {
      const { kind } = last.number === undefined ? last : span
      merged[merged.length - 1] = { kind, start: last.start, end: span.end }
    }
  }
  return merged
}

/**
 * Finds the values and placeholders in `raw`, which follows the folded text `past` in a table with `header`.
 * If more text may come, stops at `settled`, before anything that it could change.
 */
export function scan(detector: Detector, raw: string, past = '', header = '', more = false) {
  const from = past.length
  const dropped: number[] = []
  let text = past + checkSize(raw)
  let matches = matchRules(detector, text, from, header)
  if (!matches) {
    text = past + fold(raw, dropped)
    matches = matchRules(detector, text, from, header) as Match[]
  }
  const known: Span[] = []
  const pending = detector.lexicon?.find(text, from, known) ?? Infinity
  for (const span of known) matches.push({ ...span, span })
  let settled = text.length
  if (more) {
    const tails = detector.sets.map(({ tail }) => tailStart(tail, text, from))
    settled = Math.min(pending, openingOf(text, from, Math.min(...tails)), openingOf(text, from, settled))
    for (const { start, end } of [...matches].sort((one, other) => other.end - one.end)) {
      if (start < settled && (end > settled || end === text.length)) settled = Math.max(from, start)
    }
  }
  const found: Span[] = []
  for (const { start, span } of matches)
    if (span && start < settled && detector.kinds.has(span.kind)) found.push(span)
  const unfold = unfolder(dropped)
  const spans = merge(found).filter(
    ({ start, end }) => !detector.allowed?.has(identityOf(text.slice(start, end))),
  )
  for (const span of spans) {
    span.start = unfold(span.start - from)
    span.end = unfold(span.end - from - 1) + 1
  }
  return { spans, settled: unfold(settled - from), passed: text.slice(from, settled) }
}

/**
 * A short cut past `scan` for a short text that surely holds nothing, whatever came before it: gives the offset
 * from which a known value may be starting. Gives -1 for any other text.
 */
export function plainUpTo({ sets, lexicon }: Detector, text: string): number {
  if (text.length > REACH || sets.length > builtInSets.length) return -1
  for (const { locator } of sets) {
    locator.lastIndex = 0
    if (locator.test(text)) return -1
  }
  const known: Span[] = []
  const pending = lexicon?.find(text, 0, known) ?? text.length
  return known.length ? -1 : pending
}

/** What is known about a text from outside it. */
export interface TextContext {
  /** The name that it stands under in structured data. */
  key?: string
  /** The key above that one. */
  parent?: string
  /** All keys of the same object. */
  siblings?: readonly string[]
  /** The message that it answers. */
  asked?: string
}

/** The values and placeholders in a whole text. A string for `context` is the text's key. */
export function findSpans(detector: Detector, text: string, context: TextContext | string = ''): Span[] {
  const key = typeof context === 'string' ? context : (context.key ?? '')
  const lead = key && `"${key.slice(-40)}":“`
  const whole = key ? `${lead}${text}”` : text
  if (plainUpTo(detector, whole) >= 0) return []
  return scan(detector, whole).spans.filter((span) => {
    span.start = Math.max(0, span.start - lead.length)
    span.end = Math.min(text.length, span.end - lead.length)
    return span.start < span.end
  })
}

/** Gives the text that stands in for a span. */
export type Render = (span: Span, value: string) => string

export function replaceSpans(text: string, spans: Span[], render: Render): string {
  let result = ''
  let done = 0
  for (const span of spans) {
    result += text.slice(done, span.start) + render(span, text.slice(span.start, span.end))
    done = span.end
  }
  return result + text.slice(done)
}
