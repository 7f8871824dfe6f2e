import { type Cue, type Rule, type Site, type Span, spanOf } from './base/kind.js'
import type { Cues } from './cues.js'
import { isEmptyValue } from './fields.js'
import { cellsOf, delimiterOf, isSpaced } from './table-cells.js'
import { cueInRow, endsInQuotes, type Header, headerAfter, headerOf, mayBeHeader } from './table-header.js'

/** No more of a row is read than this. */
export const MAX_ROW = 1000

const REST_OF_LINE = /[^\n]{0,1000}/y
const REST_OF_ARRAY = /[^[\]]{0,1000}/y

/** Where rows start and end: lines, HTML, and bare arrays after a list of `fields`. `Table` reads them. */
export const ROW_MARKS: Rule = {
  trigger: '\n, <tr, <TR, /tr>, /TR>, /table>, /TABLE>, [, fields, columns',
  find: () => undefined,
}

/** Follows the tables of a text, so that a column's head decides what its cells are. */
export class Table {
  #header: Header | undefined
  #rowStart = 0
  /** The ends of the lines from `rowStart` on. Most lines are never needed, so they are read only when one is. */
  #lineBreaks: number[] = []
  #isInHtmlRow = false
  /** The current row has a cue, so it may be a header whose columns hold text. */
  #hasLabel = false

  constructor(
    readonly site: Site,
    readonly cues: () => Cues,
  ) {}

  noteLabel(): void {
    this.#hasLabel = true
  }

  /** Takes note of one of `ROW_MARKS`, and gives the values in the row that it starts. May be run again. */
  readMark(): Span[] | undefined {
    const { site } = this
    if (site.trigger === '\n') return this.#readLineBreak()
    if (site.trigger === '[') {
      return this.#header?.isForArrays ? this.#startRow(() => site.take(REST_OF_ARRAY)) : undefined
    }
    const header = this.headerAt(site.start)
    const mark = site.trigger.toLowerCase()
    if (mark === 'fields' || mark === 'columns') {
      this.#readFieldList()
      return
    }
    this.#isInHtmlRow = mark === '<tr'
    if (mark === '<tr') return this.#startRow(() => site.ahead(MAX_ROW).split(/<\/?tr\b/i, 1)[0] as string)
    const row = this.#rowUpTo(site.start) ?? ''
    this.#header = mark === '/tr>' ? (headerOf(row, 'html', this.cues(), header) ?? header) : undefined
  }

  /** The header in force at an offset. Offsets must be asked for in order. */
  headerAt(offset: number): Header | undefined {
    if (!this.#lineBreaks.length) return this.#header
    const unread = this.#lineBreaks.filter((lineBreak) => lineBreak < offset)
    this.#lineBreaks = this.#lineBreaks.slice(unread.length)
    for (const lineBreak of unread) {
      // A line that is too long to read counts as a blank one.
      const line = this.#rowUpTo(lineBreak) ?? ''
      if (endsInQuotes(line, this.#header)) continue
      this.#header = headerAfter(line, this.#header, this.cues)
      this.#rowStart = lineBreak + 1
    }
    return this.#header
  }

  /** What the table says of the value that starts at an offset, if it fills a cell. */
  cueAt(start: number): Cue | undefined {
    const { site } = this
    if (!'\n|\t,;，>["* '.includes(site.before(1, start))) return
    const header = this.headerAt(start)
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
    const length = offset - this.#rowStart
    return length >= 0 && length < MAX_ROW ? this.site.before(length, offset) : undefined
  }

  #readLineBreak(): Span[] | undefined {
    const { site } = this
    const header = this.#header
    const hasOwnRows = header?.delimiter === 'html' || header?.isForArrays
    const endsList = header?.isForArrays && site.before(1) === '}'
    if ((this.#isInHtmlRow || hasOwnRows) && !endsList && site.start - this.#rowStart < MAX_ROW) return
    this.#isInHtmlRow = false
    const lineStart = (this.#lineBreaks.at(-1) ?? this.#rowStart - 1) + 1
    if (site.end > this.#rowStart) this.#lineBreaks.push(site.start)
    this.#hasLabel &&= mayBeHeader(site.before(Math.min(MAX_ROW, site.start - lineStart)))
    if (!this.#hasLabel && !header?.hasText && !hasOwnRows) return
    this.headerAt(site.end)
    return this.#rowStart === site.end ? this.#startRow(() => this.#readLines()) : undefined
  }

  #readLines(): string {
    const { site } = this
    let row = site.take(REST_OF_LINE)
    while (
      row.length < MAX_ROW &&
      endsInQuotes(row, this.#header) &&
      site.ahead(1, site.end + row.length) === '\n'
    ) {
      row += `\n${site.take(REST_OF_LINE, site.end + row.length + 1)}`
    }
    return row
  }

  #startRow(readRow: () => string): Span[] | undefined {
    this.#rowStart = this.site.end
    const header = this.#header
    if (header && this.#hasLabel) header.hasText = header.columns.some(({ label }) => label?.kind?.fits)
    this.#hasLabel = false
    return header?.hasText ? this.#valuesIn(readRow(), header) : undefined
  }

  #valuesIn(row: string, header: Header): Span[] | undefined {
    const { site } = this
    const { delimiter, columns, text: heads } = header
    const cells = cellsOf(row, delimiter)
    // A row of CSV may stop short. A line of prose under a list of words must not pass for one.
    const mayBeShort = !isSpaced(delimiter) && cells.length > 1 && !heads.includes(', ')
    if ((cells.length !== columns.length && !mayBeShort) || headerOf(row, delimiter, this.cues(), header))
      return
    return cells.flatMap(({ start, text }, column) => {
      const { head = '', label } = columns[column] ?? {}
      if (!label?.kind || isEmptyValue(text) || site.isLabel(text)) return []
      const field = { cue: label.cue, label: head, neighbours: () => heads }
      return label.kind.fits?.(text, field) ? spanOf(label.topic, site.end + start, text) : []
    })
  }

  #readFieldList(): void {
    const { site } = this
    const opening = site.ahead(1) === '"' ? site.take(/" ?:?\s{0,9}\[?/y) : ''
    if (!opening.endsWith('[')) return
    const header = headerOf(site.take(REST_OF_ARRAY, site.end + opening.length), ',', this.cues())
    this.#header = header && { ...header, isForArrays: true }
  }
}

function fillsCell(site: Site, start: number): boolean {
  if (!/(?:^|[\n|\t,;，>[])\s*["*]*$/.test(site.before(8, start))) return false
  const rest = site.take(/[\w ().+"*-]{0,40}/y, start)
  return '\r\n|\t,;，<]'.includes(site.ahead(1, start + rest.length)) && !/ [a-z]{2}/i.test(rest)
}
