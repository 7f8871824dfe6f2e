import type { Settled, Span } from '../base/kind.js'
import type { Search } from '../base/window.js'
import type { Detector } from '../detector.js'
import { identityOf } from '../fold.js'
import { Decoder } from './decoder.js'
import { type Hit, Hits } from './hits.js'
import { LaterMentions } from './later-mentions.js'
import { merge } from './merge.js'
import { openingAt } from './opening.js'
import { Reader } from './reader.js'
import { TriggerSearch } from './triggers.js'

/**
 * Finds the values and placeholders in a text, whole or as it streams: the result is the same for any pieces that
 * split no escape. One pass finds the triggers, and their rules run in the order of the text. A rule that needs more
 * text makes all later ones wait.
 */
export class Scanner {
  readonly #detector: Detector
  readonly #reader: Reader
  readonly #triggers: TriggerSearch
  readonly #searches: Search[]
  /** Most texts never need one. */
  #decoder: Decoder | undefined
  #laterMentions: LaterMentions | undefined
  #hitsDone = 0
  /** By rule: the end of its last trigger or value. */
  #done: number[] | undefined
  #found: Span[] = []

  /** `outerKeys` gives the keys around a text that comes from structured data. */
  constructor(detector: Detector, outerKeys?: () => string) {
    const { catalogue, custom, lexicon } = detector
    this.#detector = detector
    this.#reader = new Reader(catalogue.cues, outerKeys)
    this.#triggers = new TriggerSearch(catalogue.triggers(), this.#reader)
    this.#searches = custom.map((kind) => kind.startSearch())
    if (lexicon && !lexicon.isEmpty) this.#searches.push(lexicon.startSearch())
  }

  /** Reads the next piece. Gives what no later one can change. */
  push(piece: string): Settled {
    this.#read(piece)
    return this.#settle()
  }

  /** Reads the last piece. Gives all that is left. */
  finish(piece: string): Settled {
    this.#read(piece)
    this.#triggers.finish()
    this.#reader.isComplete = true
    return this.#settle()
  }

  #read(piece: string): void {
    const reader = this.#reader
    let rest = piece
    if (!this.#decoder) {
      reader.append(piece)
      const plain = this.#triggers.read(piece, 'written')
      if (plain === piece.length) return
      rest = piece.slice(plain)
      reader.takeBack(rest.length)
      this.#decoder = new Decoder(reader.recent)
    }
    this.#triggers.read(reader.appendDecoded(this.#decoder.decode(rest, reader.recent.length)), 'decoded')
  }

  #settle(): Settled {
    const reader = this.#reader
    const released = reader.length - reader.recent.length
    const until = Math.max(released, this.#runRules())
    let settled = until
    for (const search of this.#searches)
      settled = Math.min(settled, search.advance(reader, until, this.#found))
    const spans: Span[] = []
    if (this.#found.length) {
      for (const span of merge(this.#found, this.#detector.catalogue.kinds)) {
        if (span.end > settled) settled = Math.min(settled, span.start)
        else if (!this.#isAllowed(span))
          spans.push({ ...span, start: span.start - released, end: span.end - released })
      }
      this.#found = this.#found.filter(({ end }) => end > settled)
    }
    const result = { text: reader.release(settled), spans }
    return this.#decoder ? this.#decoder.giveBack(result) : result
  }

  /** Runs the rules of the hits so far. Gives the offset before which they will find nothing more. */
  #runRules(): number {
    const reader = this.#reader
    if (!reader.canResume()) return 0
    const { hits } = this.#triggers
    for (; this.#hitsDone < hits.length; this.#hitsDone++) {
      const hit = hits.get(this.#hitsDone)
      if (!this.#readRows(hit.at)) return this.#openingAt(reader.table.rowStart)
      this.#run(hit)
      if (reader.isWaiting) return this.#openingAt(hit.at)
    }
    if (!this.#readRows(reader.length)) return this.#openingAt(reader.table.rowStart)
    if (reader.isComplete) return reader.length
    if (hits.length) this.#triggers.hits = new Hits()
    this.#hitsDone = 0
    const { recent, length } = reader
    return length - recent.length + openingAt(recent, recent.length)
  }

  #openingAt(offset: number): number {
    const { text, base } = this.#reader
    return base + openingAt(text, offset - base)
  }

  /** Keeps the values in the rows of a table that start by an offset. Returns whether all those rows have come. */
  #readRows(offset: number): boolean {
    const { table } = this.#reader
    if (!table.isWatching) return true
    for (const span of table.readTo(offset)) this.#keep(span)
    return !this.#reader.isWaiting
  }

  #run({ id, trigger, start, end, at }: Hit): void {
    const reader = this.#reader
    const { rules } = this.#triggers.tables
    this.#done ??= new Array(rules.length).fill(-1)
    const done = this.#done[id] as number
    if (end <= done) return
    reader.trigger = trigger
    reader.start = start
    reader.end = end
    reader.done = done
    const found = rules[id]?.find(reader)
    if (reader.isWaiting) return
    this.#done[id] = end
    if (!found) return
    for (const span of Array.isArray(found) ? found : [found]) {
      // A stream has let out what lies before the opening.
      if (span.start < at) span.start = Math.max(span.start, this.#openingAt(at))
      this.#done[id] = Math.max(end, span.end)
      this.#keep(span)
    }
  }

  #keep(span: Span): void {
    this.#reader.previous = span
    if (span.start >= span.end || !this.#detector.kinds.has(span.kind)) return
    this.#found.push(span)
    if (span.kind !== 'name' || span.number !== undefined || this.#isAllowed(span)) return
    if (!this.#laterMentions) {
      this.#laterMentions = new LaterMentions()
      this.#searches.push(this.#laterMentions)
    }
    this.#laterMentions.add(this.#textOf(span), span.end)
  }

  #textOf({ start, end }: Span): string {
    const { original, base } = this.#reader
    return original.slice(start - base, end - base)
  }

  #isAllowed(span: Span): boolean {
    return !!this.#detector.allowed?.has(identityOf(this.#textOf(span)))
  }
}
