import { type Span, spanOf } from './base/kind.js'
import { questionFor } from './context/answers.js'
import { isEmptyValue } from './context/fields.js'
import type { Detector } from './detector.js'
import { identityOf, simplified } from './fold.js'
import { checkSize } from './limits.js'
import { Scanner } from './scan/scanner.js'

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

/** A longer text under a key is prose, whatever the key. */
const MAX_FIELD = 300

/** Under a key, a number this short or with decimals is nobody's, unless the key says so. */
const PLAIN_FIGURE = /^-?\d{0,6}(?:\.\d+)?$|^\d{4}-\d\d-\d\d$/

/** Scans a text with what stands for its context in front of it. */
function scanAfter(lead: string, text: string, scanner: Scanner, closing = ''): Span[] {
  return scanner.finish(lead + text + closing).spans.flatMap((span) => {
    const start = Math.max(0, span.start - lead.length)
    const end = Math.min(text.length, span.end - lead.length)
    return start < end ? { ...span, start, end } : []
  })
}

function findUnderKey(detector: Detector, text: string, context: TextContext & { key: string }): Span[] {
  const key = simplified(context.key)
  const label = detector.catalogue.cues().labelOf(key)
  const hasOwnValues = detector.custom.length > 0 || (detector.lexicon && !detector.lexicon.isEmpty)
  if (!label?.kind && !hasOwnValues && PLAIN_FIGURE.test(text)) return []
  const neighbours = () => simplified(`${context.parent ?? ''} ${context.siblings?.join(' ') ?? ''}`)
  const spans = scanAfter(`"${key.slice(-40)}":"`, text, new Scanner(detector, neighbours), '"')
  const value = text.trim()
  // A card number under `account` is a card's, and a placeholder is not hidden a second time.
  const isFound = spans.some(({ start, end, number }) => number !== undefined || end - start >= value.length)
  if (isFound || !label?.kind?.fits || !detector.kinds.has(label.topic)) return spans
  if (value.length > MAX_FIELD || isEmptyValue(value) || detector.allowed?.has(identityOf(value)))
    return spans
  const fits = label.kind.fits(simplified(value), { cue: label.cue, label: key, neighbours })
  return fits ? [spanOf(label.topic, text.indexOf(value), value)] : spans
}

/** The values and placeholders in a whole text. A string for `context` is the text's key. */
export function findSpans(detector: Detector, text: string, context?: TextContext | string): Span[] {
  checkSize(text)
  const known = typeof context === 'string' ? { key: context } : context
  if (known?.key) return findUnderKey(detector, text, known as TextContext & { key: string })
  const question = known?.asked && questionFor(known.asked, detector.catalogue.cues)
  return question
    ? scanAfter(question, text, new Scanner(detector))
    : new Scanner(detector).finish(text).spans
}
