import { type Span, spanOf } from './base/kind.js'
import type { Detector } from './detector.js'
import { isEmptyValue } from './fields.js'
import { identityOf } from './fold.js'
import { checkSize } from './limits.js'
import { Scanner } from './scan.js'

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

const neighboursOf =
  ({ parent = '', siblings = [] }: TextContext) =>
  () =>
    [parent, ...siblings].join(' ')

/** The whole text as one value, if its key says that it is one. */
function fieldSpan(detector: Detector, text: string, context: TextContext) {
  const { key = '' } = context
  const label = detector.catalogue.cues().labelOf(key)
  if (!label?.kind?.fits || !detector.kinds.has(label.topic)) return
  const value = text.trim()
  if (value.length > MAX_FIELD || isEmptyValue(value) || detector.allowed?.has(identityOf(value))) return
  const field = { cue: label.cue, label: key, neighbours: neighboursOf(context) }
  return label.kind.fits(value, field) ? spanOf(label.topic, text.indexOf(value), value) : undefined
}

/** What stands for the context in front of the text: its key, or the cues of the question that it answers. */
function leadOf({ catalogue }: Detector, { key, asked }: TextContext): string {
  if (key) return `"${key.slice(-40)}":"`
  const request = asked && lastRequestOf(asked)
  const labels = request ? catalogue.cues().allIn(request) : []
  return labels.length ? `${labels.map(({ cue }) => cue).join(', ')}?\n` : ''
}

/** The end of a message, from its last sentence that asks for something. */
function lastRequestOf(message: string): string | undefined {
  const sentences = message.slice(-400).split(/(?<=[。！？?!]|\.\s)/)
  const first = sentences.findIndex((sentence) =>
    /[?？]|\b(?:please|provide|confirm|tell me|need|enter|share|let me know)\b|[请請]|[麻][烦煩]|提供|告[诉訴]/i.test(
      sentence,
    ),
  )
  return first < 0 ? undefined : sentences.slice(first).join('')
}

/** The values and placeholders in a whole text. A string for `context` is the text's key. */
export function findSpans(detector: Detector, text: string, context?: TextContext | string): Span[] {
  checkSize(text)
  if (!context) return new Scanner(detector).finish(text)
  const known = typeof context === 'string' ? { key: context } : context
  const lead = leadOf(detector, known)
  const spans = new Scanner(detector, known.key ? neighboursOf(known) : undefined).finish(
    lead + text + (known.key ? '"' : ''),
  )
  const inText = spans.flatMap((span) => {
    const start = Math.max(0, span.start - lead.length)
    const end = Math.min(text.length, span.end - lead.length)
    return start < end ? { ...span, start, end } : []
  })
  const whole = known.key ? fieldSpan(detector, text, known) : undefined
  // A card number under `account` is a card's, and a placeholder is not hidden a second time.
  const isFound = inText.some(
    ({ start, end, number }) => number !== undefined || end - start >= text.trim().length,
  )
  return whole && !isFound ? [whole] : inText
}
