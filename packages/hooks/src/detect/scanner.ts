import type { Span } from './base/kind.js'
import { Decoder } from './decoder.js'
import type { Detector } from './detector.js'
import { identityOf, unfinishedEscapeLength } from './fold.js'
import { openingAt } from './opening.js'
import { Reader } from './reader.js'
import { LaterMentions, type Search } from './search.js'
import { ROW_MARKS } from './table.js'
import type { Trigger } from './trigger-tables.js'
import { type FindTriggers, type Hit, startOfText } from './triggers.js'

/**
 * Finds the values and placeholders in a text, whole or as it streams: the result is the same for any pieces.
 * The text is decoded, one pass finds the triggers, and the rules of each trigger run in the order of the text.
 * A rule that needs more text makes all later ones wait.
 */
export class Scanner {
  /** How much of the text, as written, no later piece can change. */
  settled = 0
  readonly #detector: Detector
  readonly #findTriggers: FindTriggers
  readonly #progress = startOfText()
  readonly #reader: Reader
  readonly #searches: Search[]
  #decoder: Decoder | undefined
  #laterMentions: LaterMentions | undefined
  /** The end of the last piece, if it may be the start of an escape. */
  #undecoded = ''
  /** Where a value can start whose trigger has not come yet. */
  #opening = 0
  #hitsDone = 0
  /** By rule: the end of its last trigger or value. */
  #done: number[] | undefined
  #found: Span[] = []
  #released = 0

  /** `neighbours` gives the keys around a text that comes from structured data. */
  constructor(detector: Detector, neighbours?: () => string) {
    this.#detector = detector
    this.#findTriggers = detector.catalogue.findTriggers()
    this.#reader = new Reader(detector.catalogue.cues, neighbours)
    this.#searches = detector.custom.map((kind) => kind.startSearch())
    if (detector.lexicon && !detector.lexicon.isEmpty) this.#searches.push(detector.lexicon.startSearch())
  }

  /** Reads the next piece. Gives the spans that it settles. */
  push(piece: string): Span[] {
    const text = this.#undecoded + piece
    const complete = text.length - unfinishedEscapeLength(text)
    this.#undecoded = text.slice(complete)
    this.#read(text.slice(0, complete))
    return this.#settle()
  }

  /** Reads the last piece. Gives all the spans that are left. */
  finish(piece = ''): Span[] {
    this.#read(this.#undecoded + piece)
    // One more character ends the last word.
    this.#findTriggers(this.#progress, '\0', 'decoded')
    this.#reader.isComplete = true
    return this.#settle()
  }

  #read(written: string): void {
    const plain = this.#findTriggers(this.#progress, written, 'written')
    let decoded = written
    if (plain < written.length) {
      this.#decoder ??= new Decoder()
      const rest = this.#decoder.decode(written.slice(plain), this.#progress.length)
      this.#findTriggers(this.#progress, rest, 'decoded')
      decoded = written.slice(0, plain) + rest
    }
    this.#reader.append(decoded)
  }

  #openingAt(offset: number): number {
    const { text, base } = this.#reader
    return base + openingAt(text, offset - base)
  }

  /** Runs the rules of the hits so far. Gives the offset before which they will find nothing more. */
  #runRules(): number {
    const reader = this.#reader
    const { hits } = this.#progress
    for (; this.#hitsDone < hits.length; this.#hitsDone++) {
      const hit = hits[this.#hitsDone] as Hit
      for (const trigger of hit.triggers) if (!reader.isWaiting) this.#run(trigger, hit)
      if (reader.isWaiting) return this.#openingAt(hit.at)
    }
    if (reader.isComplete) return reader.length
    if (hits.length) this.#progress.hits = []
    this.#hitsDone = 0
    const open = reader.slice(this.#opening, reader.length)
    this.#opening = reader.length - open.length + openingAt(open, open.length)
    return this.#opening
  }

  #run({ rule, id, spelling }: Trigger, { at, end }: Hit): void {
    if (at > (rule.lastOffset ?? at)) return
    const reader = this.#reader
    this.#done ??= this.#detector.catalogue.rules().map(() => 0)
    const done = this.#done[id] as number
    if (end <= done) return
    const start = spelling ? reader.startOf(spelling, end) : at
    if (start < 0) return
    reader.trigger = spelling ? spelling.word : ''
    reader.start = start
    reader.end = end
    reader.done = done
    if (rule.isForField) reader.table.noteLabel()
    const found = rule === ROW_MARKS ? reader.table.readMark() : rule.find(reader)
    if (reader.isWaiting) return
    this.#done[id] = end
    if (!found) return
    for (const span of Array.isArray(found) ? found : [found]) {
      // A stream has let out what lies before the opening.
      if (span.start < at) span.start = Math.max(span.start, this.#openingAt(at))
      this.#done[id] = Math.max(end, span.end)
      reader.previous = span
      this.#keep(span)
    }
  }

  #keep(span: Span): void {
    if (span.start >= span.end || !this.#detector.kinds.has(span.kind)) return
    this.#found.push(span)
    if (span.kind !== 'name' || span.number !== undefined || this.#isAllowed(span)) return
    if (!this.#laterMentions) {
      this.#laterMentions = new LaterMentions()
      this.#searches.push(this.#laterMentions)
    }
    this.#laterMentions.add(this.#reader.slice(span.start, span.end), span.end)
  }

  #isAllowed({ start, end }: Span): boolean {
    return !!this.#detector.allowed?.has(identityOf(this.#reader.slice(start, end)))
  }

  #settle(): Span[] {
    const reader = this.#reader
    const until = Math.max(this.#released, this.#runRules())
    let settled = until
    for (const search of this.#searches)
      settled = Math.min(settled, search.advance(reader, until, this.#found))
    let spans: Span[] = []
    if (this.#found.length) {
      spans = merge(this.#found, this.#detector.catalogue.rankOf)
      settled = Math.min(settled, spans.find(({ end }) => end > settled)?.start ?? settled)
      spans = spans.filter((span) => span.end <= settled && !this.#isAllowed(span))
      this.#found = this.#found.filter(({ end }) => end > settled)
    }
    this.#released = settled
    if (!reader.isComplete) reader.forget(settled)
    const decoder = this.#decoder
    if (decoder)
      spans = spans.map((span) => ({
        ...span,
        start: decoder.startOf(span.start),
        end: decoder.endOf(span.end),
      }))
    this.settled = decoder ? decoder.startOf(settled) : settled
    return spans
  }
}

/** Joins spans that overlap, so that no part of either shows. The first and longest gives the kind. */
function merge(spans: Span[], rankOf: (span: Span) => number): Span[] {
  const merged: Span[] = []
  spans.sort((one, other) => one.start - other.start || other.end - one.end || rankOf(one) - rankOf(other))
  for (const span of spans) {
    const last = merged.at(-1)
    if (!last || span.start >= last.end) merged.push(span)
    else if (span.end > last.end) {
      const { kind } = last.number === undefined ? last : span
      merged[merged.length - 1] = { kind, start: last.start, end: span.end }
    }
  }
  return merged
}
