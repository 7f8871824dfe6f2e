import type { Cue, Site, Span } from './base/kind.js'
import type { Cues } from './cues.js'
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

  get length(): number {
    return this.base + this.text.length
  }

  get isWaiting(): boolean {
    return !this.isComplete && this.needed > this.length
  }

  slice(start: number, end: number): string {
    return this.text.slice(Math.max(0, start - this.base), end - this.base)
  }

  /** Drops what no rule will look back to from an offset on. */
  forget(offset: number): void {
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
    run.lastIndex = offset - this.base
    const end = run.test(this.text) ? this.base + run.lastIndex : offset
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
