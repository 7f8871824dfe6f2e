import type { Cue, Site, Span } from './base/kind.js'
import type { Cues } from './cues.js'
import { isWordBreak, type Spelling, startOf } from './spelling.js'
import { MAX_ROW, Table } from './table.js'

/** How much of the settled text a stream keeps, for rules that look back. */
const LOOKBACK = MAX_ROW + 100

/** The few words after a value in which a cue may follow. */
const WORDS_AFTER = /[,，]?[ a-z'()"*-]{0,26}[（一-鿿]{0,8}[a-z]{0,6}/iy

const REST_OF_RECORD = /[^{}]{0,120}/y

/** A key that is only a code, such as `f6`, names a field of a market data feed. */
const CODED_KEY = /"[a-z]\d{1,3}" ?: ?"?$/

/** Whether a value follows `"key":`, alone or first in a list. After `[[` comes a table, whose key says less. */
function isUnderKey(text: string, start: number): boolean {
  let offset = start
  if (text[offset - 1] === '"') offset--
  if (text[offset - 1] === '[') offset--
  if (text[offset - 1] === ' ') offset--
  return text[offset - 1] === ':' && text[offset - 2] === '"'
}

/** The decoded text, as rules see it. Offsets count from the start of the whole text. */
export class Reader implements Site {
  /** What is kept of the text, and the offset of its first character. */
  text = ''
  base = 0
  /** The text that is not settled yet. It spares most chunks a look at the whole. */
  recent = ''
  length = 0
  isComplete = false
  /** The length that the text must reach before the running rule can be believed. */
  needed = 0
  trigger = ''
  start = 0
  end = 0
  done = 0
  previous: Span | undefined
  readonly table: Table

  constructor(
    readonly cues: () => Cues,
    readonly outerKeys?: () => string,
  ) {
    this.table = new Table(this, cues)
  }

  get isWaiting(): boolean {
    return !this.isComplete && this.needed > this.length
  }

  append(piece: string): void {
    this.text += piece
    this.recent += piece
    this.length += piece.length
  }

  /** The shorter of `recent` and `text` that reaches back to an offset. */
  from(offset: number): string {
    return this.length - offset <= this.recent.length ? this.recent : this.text
  }

  slice(start: number, end: number): string {
    const text = this.from(Math.min(start, end))
    const base = this.length - text.length
    return text.slice(Math.max(0, start - base), end - base)
  }

  /** Where a trigger that ends at an offset starts, or -1 if it is not there. */
  startOf(spelling: Spelling, end: number): number {
    // The character before a word tells whether it is a whole one.
    const text = this.from(end - spelling.text.length - (spelling.isLatin ? 1 : 0))
    const base = this.length - text.length
    const start = startOf(spelling, text, end - base)
    return start < 0 || (spelling.isLatin && !isWordBreak(text, start)) ? -1 : base + start
  }

  /** Drops what no rule will look back to from an offset on. */
  forget(offset: number): void {
    this.recent = this.recent.slice(Math.max(0, offset - (this.length - this.recent.length)))
    if (offset - this.base < 2 * LOOKBACK) return
    // The table reads the lines that it has put off while they are still here.
    this.table.headerAt(offset)
    this.text = this.text.slice(offset - LOOKBACK - this.base)
    this.base = offset - LOOKBACK
  }

  before(length: number, offset = this.start): string {
    return this.slice(offset - length, offset)
  }

  ahead(length: number, offset = this.end): string {
    this.#need(offset + length)
    return this.slice(offset, offset + length)
  }

  take(run: RegExp, offset = this.end): string {
    const text = this.from(offset)
    const base = this.length - text.length
    run.lastIndex = offset - base
    const end = run.test(text) ? base + run.lastIndex : offset
    this.#need(end + 1)
    return this.slice(offset, end)
  }

  cueAt(start: number): Cue {
    const { text } = this
    const offset = start - this.base
    if (!isUnderKey(text, offset)) return this.table.cueAt(start) ?? this.cues().before(text, offset)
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

  isUnderHeader(): boolean {
    return !!this.table.headerAt(this.start)
  }

  isLabel(text: string): boolean {
    return this.cues().isCue(text)
  }

  /** The first want is the one that counts: what a rule asks for after it rests on a guess. */
  #need(length: number): void {
    if (!this.isWaiting) this.needed = length
  }
}
