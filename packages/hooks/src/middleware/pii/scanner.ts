import type { TextFilter } from '../../core/middleware.js'
import { type Detector, HINT } from './detector.js'
import { fold, identityOf, unfolder } from './fold.js'
import { checkSize } from './limits.js'
import type { Span } from './rule.js'
import { builtInRules } from './rules.js'
import { headerReader, LOOKBACK } from './table.js'

/** No rule needs more text than this to know that it matches. Past it, a match can only grow. */
const REACH = 400

/** Up to this length, one test for all the rules is quicker than a search for each. */
const SHORT = 100

/** A stretch of text that a rule has read as one, with what it found there. A stream is never cut inside it. */
interface Match {
  start: number
  end: number
  span?: Span | false
}

/** The offset from which more text could change what the rules find. */
function settledUpTo({ tails }: Detector, text: string): number {
  const skipped = Math.max(0, text.length - REACH)
  const window = skipped ? text.slice(skipped) : text
  let settled = window.length
  for (const tail of tails) {
    const start = window.search(tail)
    if (start >= 0 && start < settled) settled = start
  }
  return skipped + settled
}

function matchRules(detector: Detector, text: string, from: number, header: string): Match[] {
  const matches: Match[] = []
  const plain = text.length - from < SHORT && !HINT.test(text.slice(from))
  for (const { pattern, judge } of plain ? detector.custom : [...builtInRules, ...detector.custom]) {
    const headerAt = headerReader(text, from, header)
    pattern.lastIndex = from
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const read = match.index + (match[0].length || 1)
      const span = judge(match, headerAt)
      const end = span ? Math.max(read, span.end) : read
      matches.push({ start: span ? Math.min(match.index, span.start) : match.index, end, span })
      pattern.lastIndex = end
    }
  }
  return matches
}

/** Joins spans that overlap, so that no part of either shows. */
function merge(spans: Span[]): Span[] {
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
function scan(detector: Detector, raw: string, past = '', header = '', more = false) {
  const dropped: number[] = []
  const folded = fold(checkSize(raw), dropped)
  const text = past + folded
  const from = past.length
  const matches = matchRules(detector, text, from, header)
  const known: Span[] = []
  let settled = detector.lexicon?.find(text, from, known) ?? text.length
  for (const span of known) matches.push({ ...span, span })
  if (more) {
    settled = Math.min(settled, from + settledUpTo(detector, folded))
    for (const { start, end } of matches.sort((one, other) => other.end - one.end)) {
      if (start < settled && (end > settled || end === text.length)) settled = Math.max(from, start)
    }
  } else settled = text.length
  const found = matches.flatMap(({ start, span }) =>
    span && start < settled && detector.kinds.has(span.kind) ? span : [],
  )
  const unfold = unfolder(dropped)
  const spans = merge(found)
    .filter(({ start, end }) => !detector.allowed?.has(identityOf(text.slice(start, end))))
    .map((span) => ({ ...span, start: unfold(span.start - from), end: unfold(span.end - from - 1) + 1 }))
  return { spans, settled: unfold(settled - from), passed: text.slice(from, settled) }
}

/** Whether a short text surely holds nothing, whatever came before it. */
const isPlain = ({ custom, lexicon }: Detector, text: string) =>
  text.length < SHORT && !custom.length && !HINT.test(text) && !lexicon?.mayStartIn(text)

/** The values and placeholders in a whole text. `key` is the name that it stands under in structured data. */
export function findSpans(detector: Detector, text: string, key = ''): Span[] {
  const lead = key && `"${key.slice(-40)}":“`
  const whole = key ? `${lead}${text}”` : text
  if (isPlain(detector, whole)) return []
  const { spans } = scan(detector, whole)
  if (!key) return spans
  return spans
    .map((span) => ({
      ...span,
      start: Math.max(0, span.start - lead.length),
      end: Math.min(text.length, span.end - lead.length),
    }))
    .filter(({ start, end }) => start < end)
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

/** Replaces the spans of a stream, exactly as `findSpans` would find them in the whole of it. */
export function createFilter(detector: Detector, render: Render): TextFilter {
  let held = ''
  let past = ''
  let header = ''
  let headerRead = 0
  let nextScan = 0

  function forget(): void {
    header = headerReader(past, headerRead, header)(past.length)
    past = past.slice(-LOOKBACK)
    headerRead = past.length
  }

  function release(more: boolean): string {
    let text: string
    if (isPlain(detector, held)) {
      text = more ? held.slice(0, settledUpTo(detector, held)) : held
      held = held.slice(text.length)
      past += text
      if (past.length > 16 * LOOKBACK) forget()
    } else {
      forget()
      const { spans, settled, passed } = scan(detector, held, past, header, more)
      text = replaceSpans(held.slice(0, settled), spans, render)
      held = held.slice(settled)
      past += passed
    }
    // Reading a long hold again for every chunk would take quadratic time.
    nextScan = held.length > 48 ? held.length * 1.25 : 0
    return text
  }

  return {
    push(chunk) {
      held += chunk
      return held.length < nextScan ? '' : release(true)
    },
    flush: () => release(false),
  }
}
