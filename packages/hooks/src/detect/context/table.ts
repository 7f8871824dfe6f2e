import type { Cue, Site, Span } from '../base/kind.js'
import type { Window } from '../base/window.js'
import type { Cues } from './cues.js'
import { cellsOf, delimiterOf, isSpaced } from './table-cells.js'
import { afterJson, endsInQuotes, type Header, headerAfter, headerOf } from './table-header.js'
import { cueInRow, fillsCell, valuesInRow } from './table-rows.js'

/** No more of a row is read than this. */
export const MAX_ROW = 1000

/** What may start a row. */
const ROW_MARK = /\n|\[|<tr(?=[\s>])|<\/table>/gi
const LONGEST_MARK = 8

const REST_OF_LINE = /[^\n]{0,1000}/y
const REST_OF_ARRAY = /[^[\]]{0,1000}/y

/** The list that names the items of the bare arrays after it. */
const FIELD_LIST = /(?:fields|columns)" ?:\s{0,9}$/i

/** Ends the text before a cue that is no head: its line has a sentence in it, or its cell is too long. */
const IN_PROSE = /[。？！?!：][^\n<[]*$|^(?: ?[^\s|,;，>"]){40}[^\n|\t,;，>"]*$/

/** Rows are lines, HTML's `tr`, or arrays in JSON. */
type Layout = 'lines' | 'html' | 'arrays'

/** A row of these may run over several lines, until it holds what belongs to no table. */
const PAST_TABLE = { html: /(?:^[^>]*>|<\/tr>)\s*[^<\s]/i, arrays: /}\s*$|\][\s\],]*[^\s\],"]/ }

/**
 * Follows the tables of a text, so that a column's head decides what its cells are. Rows are read only when they are
 * needed: before a number that fills a cell, and from a cue that may be a column's head.
 */
export class Table {
  /** Where the current row starts. */
  rowStart = 0
  #layout: Layout = 'lines'
  #header: Header | undefined
  /** Where the search for the next row goes on. */
  #searched = 0
  /** The current row has a cue, so it may be a header whose columns hold text. */
  #hasLabel = false
  /** The current row is under such a header, and its values have not been given. */
  #isRowUnread = false

  constructor(
    readonly site: Site & Window & { isWaiting: boolean },
    readonly cues: () => Cues,
  ) {}

  /** Whether each row must be read as it comes. */
  get isWatching(): boolean {
    return this.#hasLabel || !!this.#header?.hasText
  }

  /** Takes note that the site's trigger is a cue. */
  noteHead(): void {
    if (IN_PROSE.test(this.site.before(48))) return
    this.skipTo(this.site.start)
    this.#hasLabel = true
  }

  /** Gives the values of the rows that start by an offset. It stops at a row that has not all come. */
  readTo(offset: number): Span[] {
    const spans: Span[] = []
    do {
      const header = this.#isRowUnread && this.#header
      const values = header ? valuesInRow(this.#readRow(), this.rowStart, header, this.cues()) : []
      if (this.site.isWaiting) break
      spans.push(...values)
      this.#isRowUnread = false
    } while (this.#passMark(offset))
    return spans
  }

  /** Goes on to the row that an offset is in. */
  skipTo(offset: number): void {
    while (!this.isWatching && this.#passMark(offset));
  }

  /** What the table says of the value that starts at an offset, if it fills a cell. */
  cueAt(start: number): Cue | undefined {
    const { site } = this
    if (!'\n|\t,;，>["* '.includes(site.before(1, start))) return
    this.skipTo(start)
    const header = this.#header
    const row = this.#rowUpTo(start)
    const delimiter = row !== undefined && (header?.delimiter ?? delimiterOf(row))
    if (!delimiter) return
    // Between spaces, an empty cell or a space inside one would shift the columns.
    const isInCell = isSpaced(delimiter)
      ? header && cellsOf(row + site.take(REST_OF_LINE, start), delimiter).length === header.columns.length
      : fillsCell(site, start)
    return isInCell ? cueInRow(row, delimiter, this.cues(), header) : undefined
  }

  #rowUpTo(offset: number): string | undefined {
    const length = offset - this.rowStart
    return length >= 0 && length < MAX_ROW ? this.site.before(length, offset) : undefined
  }

  /** Passes the next mark, if one ends by an offset. */
  #passMark(offset: number): boolean {
    const { text, base, length } = this.site
    ROW_MARK.lastIndex = this.#searched - base
    const mark = ROW_MARK.exec(text)
    if (!mark) {
      this.#searched = Math.max(this.#searched, length - LONGEST_MARK)
      return false
    }
    const start = base + mark.index
    const end = start + mark[0].length
    this.#searched = end > offset ? start : end
    if (end > offset) return false
    const layout = this.#layoutAfter(mark[0], start)
    if (layout) this.#startRow(layout, start, end)
    return true
  }

  /** The layout of the row that a mark starts, if it starts one. */
  #layoutAfter(mark: string, at: number): Layout | undefined {
    const { site } = this
    const layout = this.#layout
    if (mark[0] === '<') return mark[1] === '/' ? 'lines' : 'html'
    if (mark === '[') {
      if (!FIELD_LIST.test(site.before(20, at))) return layout === 'arrays' ? layout : undefined
      // A new list ends the table of the last one.
      this.#layout = 'lines'
      return 'arrays'
    }
    const row = this.#rowUpTo(at)
    if (row === undefined) return 'lines'
    const goesOn = layout === 'lines' ? endsInQuotes(row, this.#header) : !PAST_TABLE[layout].test(row)
    return goesOn ? undefined : 'lines'
  }

  #startRow(layout: Layout, previousEnd: number, start: number): void {
    // A row that is too long to read counts as a blank one.
    const row = this.#rowUpTo(previousEnd) ?? ''
    let header = this.#header
    if (layout !== this.#layout)
      header = layout === 'lines' && afterJson(row) ? headerAfter(row, undefined, this.cues) : undefined
    else if (layout === 'lines') header = headerAfter(row, header, this.cues)
    else if (layout === 'html') header = headerOf(row, 'html', this.cues(), header) ?? header
    else header ??= headerOf(row.split(']', 1)[0] as string, ',', this.cues())
    if (header && this.#hasLabel) header.hasText = header.columns.some(({ label }) => label?.kind?.fits)
    this.#header = header
    this.#layout = layout
    this.rowStart = start
    this.#hasLabel = false
    this.#isRowUnread = !!header?.hasText
  }

  #readRow(): string {
    const { site, rowStart } = this
    if (this.#layout === 'arrays') return site.take(REST_OF_ARRAY, rowStart)
    if (this.#layout === 'html') return site.ahead(MAX_ROW, rowStart).split(/<\/?tr\b/i, 1)[0] as string
    let row = site.take(REST_OF_LINE, rowStart)
    while (row.length < MAX_ROW && endsInQuotes(row, this.#header) && site.ahead(1, rowStart + row.length))
      row += `\n${site.take(REST_OF_LINE, rowStart + row.length + 1)}`
    return row
  }
}
