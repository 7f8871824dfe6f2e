import type { Span } from '../../detect/base/kind.js'
import { type Detector, type KnownValues, withLexicon } from '../../detect/detector.js'
import { findSpans, type TextContext } from '../../detect/find.js'
import { fold } from '../../detect/fold.js'
import type { Lexicon } from '../../detect/lexicon.js'

/** A shorter value, such as a CVV, is too likely to be a price as well to be looked for everywhere. */
const MIN_LENGTH = 4

const SHORT_WORD = /(?<!\w|\d[.,])\w{1,3}(?!\w|[.,]\d)/g

export const isValue = (span: Span) => span.number === undefined

/** Finds personal data, and remembers it: a value that was found once is found wherever it comes again. */
export class Finder {
  /** Goes up with each value remembered that would not be found standing alone. */
  revision = 0
  /** Goes up with each value remembered. */
  count = 0
  detector: Detector & { lexicon: Lexicon }
  /** The values too short for the lexicon, with their kinds. */
  readonly short = new Map<string, string>()
  #unchecked: string[] = []

  constructor(readonly base: Detector) {
    this.detector = withLexicon(base)
  }

  /** Adds values that the app has named. They are looked for whatever their length. */
  teach(values: KnownValues): void {
    this.detector = withLexicon(this.detector, values)
    this.revision++
    this.count++
  }

  find(text: string, context?: TextContext): Span[] {
    return findSpans(this.detector, text, context)
  }

  remember(text: string, spans: Span[]): Span[] {
    for (const span of spans) {
      if (!isValue(span) || span.shortFor) continue
      const value = text.slice(span.start, span.end)
      if (value.length < MIN_LENGTH && span.kind !== 'name' && /^\w+$/.test(value))
        this.short.set(value, span.kind)
      else if (this.detector.lexicon.add(value, span.kind)) {
        this.#unchecked.push(value)
        this.count++
      }
    }
    return spans
  }

  /** Whether a value is found standing alone, with no cue. */
  isEvident(value: string): boolean {
    return findSpans(this.base, value)[0]?.end === value.length
  }

  /**
   * Brings `revision` up to date. Most values, such as a mobile number, were found in earlier texts as they stood.
   * With no earlier texts, there is nothing to check.
   */
  checkRevision({ hasEarlierTexts }: { hasEarlierTexts: boolean }): number {
    if (hasEarlierTexts && !this.#unchecked.every((value) => this.isEvident(value))) this.revision++
    this.#unchecked = []
    return this.revision
  }

  /** A text's spans, with those of the values that have been remembered since they were found. */
  refresh(text: string, spans: Span[], context?: TextContext): Span[] {
    let rest = ''
    let done = 0
    for (const { start, end } of spans) {
      rest += `${text.slice(done, start)}\n`
      done = end
    }
    const mentions: Span[] = []
    this.detector.lexicon.find(fold(rest + text.slice(done)), 0, mentions)
    return mentions.length ? this.find(text, context) : spans
  }

  /** Adds the short values to a text's spans, for a text in which they are more likely repeated than met by chance. */
  withShort(text: string, spans: Span[]): Span[] {
    if (!this.short.size) return spans
    const added: Span[] = []
    let next = 0
    for (const { 0: word, index: start } of text.matchAll(SHORT_WORD)) {
      while ((spans[next]?.end ?? Infinity) <= start) next++
      const kind = this.short.get(word)
      const end = start + word.length
      if (kind && (spans[next]?.start ?? Infinity) >= end) added.push({ kind, start, end })
    }
    return added.length ? [...spans, ...added].sort((one, other) => one.start - other.start) : spans
  }
}
