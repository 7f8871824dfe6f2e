import type { Cue, Site, Span } from '../base/kind.js'
import type { Window } from '../base/window.js'
import type { Cues } from '../context/cues.js'
import { MAX_ROW, Table } from '../context/table.js'
import { simplified } from '../fold.js'
import { Crowd } from './crowd.js'

/** How much of the settled text a stream keeps, for rules that look back. */
const LOOKBACK = MAX_ROW + 100

/** The few words after a value in which a cue may follow. */
const WORDS_AFTER = /[,，]?[ a-z'()"*-]{0,26}[（一-鿿]{0,8}[a-z]{0,6}/iy

const REST_OF_RECORD = /[^{}]{0,120}/y

/** `"key":`, before a value that is alone or first in a list. After `[[` comes a table, whose key says less. */
const KEY_END = /(?<=": ?\[?"?)/y

/** A key that is only a code, such as `f6`, names a field of a market data feed. */
const CODED_KEY = /"[a-z]\d{1,3}" ?: ?"?$/

/** The decoded text, as rules see it. */
export class Reader implements Site, Window {
  text = ''
  base = 0
  recent = ''
  length = 0
  isComplete = false
  trigger = ''
  start = 0
  end = 0
  done = 0
  previous: Span | undefined
  readonly table: Table
  #crowd: Crowd | undefined
  /** Kept from the first decoded piece on. */
  #original: string | undefined
  /** The length that the text must reach before the running rule can be believed. */
  #needed = 0
  /** The `take` that reached the end of the text, if that is what the rule waits for. */
  #openRun: { run: RegExp; offset: number } | undefined

  /** `outerKeys` gives the keys around a text that comes from structured data. */
  constructor(
    readonly cues: () => Cues,
    readonly outerKeys?: () => string,
  ) {
    this.table = new Table(this, cues)
  }

  get original(): string {
    return this.#original ?? this.text
  }

  get isWaiting(): boolean {
    return !this.isComplete && this.#needed > this.length
  }

  /** Whether the rule that waits is worth running again. To try its open `take` alone is much quicker. */
  canResume(): boolean {
    if (this.isWaiting) return false
    const open = this.#openRun
    const { recent } = this
    if (open && !this.isComplete && this.length - open.offset <= recent.length) {
      open.run.lastIndex = recent.length - (this.length - open.offset)
      if (open.run.test(recent) && open.run.lastIndex === recent.length) return false
    }
    this.#openRun = undefined
    return true
  }

  append(piece: string): void {
    this.text += piece
    this.recent += piece
    this.length += piece.length
  }

  /** Returns the piece as rules will see it. */
  appendDecoded(original: string): string {
    const piece = simplified(original)
    this.#original = this.original + original
    this.append(piece)
    return piece
  }

  takeBack(count: number): void {
    this.text = this.text.slice(0, -count)
    this.recent = this.recent.slice(0, -count)
    this.length -= count
  }

  /** Gives the text that is settled up to an offset, and drops what no rule will look back to. */
  release(offset: number): string {
    const count = offset - (this.length - this.recent.length)
    const settled = this.recent.slice(0, count)
    this.recent = this.recent.slice(count)
    if (offset - this.base > 2 * LOOKBACK && !this.isComplete) {
      // The table reads the rows that it has put off while they are still here.
      this.table.skipTo(offset)
      const dropped = offset - LOOKBACK - this.base
      this.text = this.text.slice(dropped)
      this.#original = this.#original?.slice(dropped)
      this.base += dropped
    }
    return settled
  }

  before(length: number, offset = this.start): string {
    const end = Math.max(0, offset - this.base)
    return this.text.slice(Math.max(0, end - length), end)
  }

  ahead(length: number, offset = this.end): string {
    this.#need(offset + length)
    return this.before(length, offset + length)
  }

  codeAt(offset: number): number {
    this.#need(offset + 1)
    return offset >= this.base && offset < this.length ? this.text.charCodeAt(offset - this.base) : Number.NaN
  }

  take(run: RegExp, offset = this.end): string {
    const start = offset - this.base
    run.lastIndex = start
    const end = run.test(this.text) ? run.lastIndex : start
    if (end === this.text.length && !this.isWaiting) this.#openRun = { run, offset }
    this.#need(this.base + end + 1)
    return this.text.slice(start, end)
  }

  cueAt(start: number): Cue {
    const { text } = this
    const offset = start - this.base
    KEY_END.lastIndex = offset
    if (!KEY_END.test(text)) return this.table.cueAt(start) ?? this.cues().before(text, offset)
    const { topic, isDirect } = this.cues().before(text, offset)
    if (!isDirect && CODED_KEY.test(this.before(12, start))) return { topic: 'figure', isDirect: true }
    return { topic, isDirect, isInData: true }
  }

  topicAfter(end: number): string | undefined {
    const words = this.take(WORDS_AFTER, end)
    return words.length < 2 ? undefined : this.cues().after(words + this.ahead(1, end + words.length))
  }

  neighbours(): string {
    const before = this.before(200)
    const opening = Math.max(before.lastIndexOf('{'), before.lastIndexOf('\n\n'))
    const around = before.slice(Math.max(0, opening - 20)) + this.take(REST_OF_RECORD)
    return `${this.outerKeys?.() ?? ''} ${around}`
  }

  isCrowded(): boolean {
    this.#crowd ??= new Crowd()
    // A rule that waits may not get this far when it runs again.
    return !this.isWaiting && this.#crowd.isAt(this.start, this.previous)
  }

  noteHead(): void {
    this.table.noteHead()
  }

  isLabel(text: string): boolean {
    return this.cues().isCue(text)
  }

  /** The first want is the one that counts: what a rule asks for after it rests on a guess. */
  #need(length: number): void {
    if (length > this.length && !this.isWaiting) this.#needed = length
  }
}
