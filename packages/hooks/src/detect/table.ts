import { type Cue, type Rule, type Site, type Span, spanOf } from './base/kind.js'
import { cellsOf, type Delimiter, delimiterOf, isSpaced } from './cells.js'
import type { Cues, Label } from './cues.js'
import { isEmptyValue } from './fields.js'

/** A longer line is not taken for a row of a table. */
export const MAX_ROW = 1000

const MAX_HEAD = 40
const MAX_SPACED_HEADER = 48

const REST_OF_LINE = /[^\n]{0,1000}/y
const REST_OF_ARRAY = /[^[\]]{0,1000}/y

/** What a header never holds: a figure, a long number, an email address, or the end of a sentence. */
const NO_HEADER = /\d(?:[.,]\d|\d{4})|[@。？！?!：]|: /

const mayBeHeader = (line: string) => !line.endsWith('。') && !line.endsWith('.') && !NO_HEADER.test(line)

/** Where rows start and end: lines, HTML, and bare arrays after a list of `fields`. `Table` reads them. */
export const ROW_MARKS: Rule = {
  trigger: '\n, <tr, <TR, /tr>, /TR>, /table>, /TABLE>, [, fields, columns',
  find: () => undefined,
}

interface Header {
  text: string
  delimiter: Delimiter
  /** Its rows are arrays in JSON, not lines. */
  isForArrays?: boolean
  /** Some column holds values that only its head gives away, so each row must be read. */
  hasText: boolean
  columns: { head: string; label?: Label }[]
}

/** Follows the tables of a text, so that a column's head decides what its cells are. */
export class Table {
  #header: Header | undefined
  #rowStart = 0
  /** The ends of the lines from `rowStart` on, which have not been read. */
  #lineBreaks: number[] = []
  #isInHtmlRow = false
  /** The current line has a cue, so it may be a header whose columns hold text. */
  #hasLabel = false

  constructor(readonly cues: () => Cues) {}

  noteLabel(): void {
    this.#hasLabel = true
  }

  /** Takes note of one of `ROW_MARKS`, and gives the values in the row that it starts. May be run again. */
  read(site: Site): Span[] | undefined {
    if (site.trigger === '\n') return this.#readLineBreak(site)
    if (site.trigger === '[' && !this.#header?.isForArrays) return
    this.catchUp(site, site.start)
    const mark = site.trigger.toLowerCase()
    const isRowOpen = site.start - this.#rowStart < MAX_ROW
    if (mark === '[') return this.#startRow(site, () => site.take(REST_OF_ARRAY))
    if (mark === '<tr') {
      this.#isInHtmlRow = true
      return this.#startRow(site, () => site.ahead(MAX_ROW).split(/<\/?tr\b/i, 1)[0] as string)
    }
    if (mark === '/tr>') {
      if (isRowOpen) this.#considerHeader(site.before(site.start - this.#rowStart), 'html')
      this.#isInHtmlRow = false
    } else if (mark === '/table>') this.#header = undefined
    else this.#readFieldList(site)
  }

  /** Reads the lines before an offset that were passed over. Most lines are never needed. */
  catchUp(site: Site, offset: number): void {
    if (!this.#lineBreaks.length) return
    const unread = this.#lineBreaks.filter((lineBreak) => lineBreak < offset)
    this.#lineBreaks = this.#lineBreaks.slice(unread.length)
    for (const lineBreak of unread) {
      const length = lineBreak - this.#rowStart
      const line = length < MAX_ROW ? site.before(length, lineBreak) : '。'
      if (this.#isInQuotes(line)) continue
      this.#endLine(line)
      this.#rowStart = lineBreak + 1
    }
  }

  #readLineBreak(site: Site): Span[] | undefined {
    const header = this.#header
    if (site.start - this.#rowStart < MAX_ROW) {
      if (this.#isInHtmlRow || header?.delimiter === 'html') return
      if (header?.isForArrays && !site.before(2).includes('}')) return
    }
    this.#isInHtmlRow = false
    const lineStart = (this.#lineBreaks.at(-1) ?? this.#rowStart - 1) + 1
    if (site.end > this.#rowStart) this.#lineBreaks.push(site.start)
    this.#hasLabel &&= mayBeHeader(site.before(Math.min(MAX_ROW, site.start - lineStart)))
    if (!this.#hasLabel && !header?.hasText && !header?.isForArrays && header?.delimiter !== 'html') return
    this.catchUp(site, site.end)
    return this.#rowStart === site.end ? this.#startRow(site, () => this.#readRow(site)) : undefined
  }

  /** In CSV, a quoted cell may go on over several lines. */
  #isInQuotes(row: string): boolean {
    return (
      !!this.#header &&
      ',;\t'.includes(this.#header.delimiter) &&
      row.includes('"') &&
      row.split('"').length % 2 === 0
    )
  }

  #readRow(site: Site): string {
    let row = site.take(REST_OF_LINE)
    while (row.length < MAX_ROW && this.#isInQuotes(row) && site.ahead(1, site.end + row.length) === '\n') {
      row += `\n${site.take(REST_OF_LINE, site.end + row.length + 1)}`
    }
    return row
  }

  hasHeader(site: Site): boolean {
    this.catchUp(site, site.start)
    return !!this.#header
  }

  /** What the table says of the value that starts at an offset, if it fills a cell. */
  cueAt(site: Site, start: number): Cue | undefined {
    if (!'\n|\t,;，>["* '.includes(site.before(1, start))) return
    this.catchUp(site, start)
    const header = this.#header
    if (start < this.#rowStart || start - this.#rowStart >= MAX_ROW) return
    const row = site.before(start - this.#rowStart, start)
    const delimiter = header?.delimiter ?? delimiterOf(row)
    if (!delimiter) return
    if (isSpaced(delimiter)) {
      // An empty cell, or a space inside one, would shift the columns.
      const width = header && cellsOf(row + site.take(REST_OF_LINE, start), delimiter).length
      if (!header || width !== header.columns.length) return
    } else if (!fillsCell(site, start)) return
    const cells = cellsOf(`${row}0`, delimiter)
    // Commas also part clauses, so only other rows are named by their first cell.
    const isNamed = !',;，'.includes(delimiter) && cells.length > 1
    const topic =
      this.#topicOf(header?.columns[cells.length - 1]?.head ?? '') ??
      (isNamed ? this.#topicOf(cells[0]?.text || cells[1]?.text || '') : undefined) ??
      (cells.filter(({ text }) => /^-?\d+\.\d+%?$/.test(text)).length > 2 ? 'figure' : undefined)
    if (topic) return { topic, isDirect: true, isInData: true }
    if (isNamed) return { isInData: true }
    if (header || cells.length > 2) return { ...this.cues().before(row, row.length), isInData: true }
  }

  #topicOf(head: string): string | undefined {
    return this.cues().labelOf(head)?.topic ?? this.cues().before(head, head.length).topic
  }

  #startRow(site: Site, readRow: () => string): Span[] | undefined {
    this.#rowStart = site.end
    const header = this.#header
    if (header && this.#hasLabel) header.hasText = header.columns.some(({ label }) => label?.kind?.fits)
    this.#hasLabel = false
    if (!header?.hasText) return
    const row = readRow()
    const cells = cellsOf(row, header.delimiter)
    const isAligned =
      cells.length === header.columns.length || (!isSpaced(header.delimiter) && cells.length > 1)
    if (!isAligned || this.#headerOf(row, header.delimiter)) return
    return cells.flatMap(({ start, text }, column) => {
      const { head = '', label } = header.columns[column] ?? {}
      if (!label?.kind || isEmptyValue(text) || site.isLabel(text)) return []
      const field = { cue: label.cue, label: head, neighbours: () => header.text }
      return label.kind.fits?.(text, field) ? spanOf(label.topic, site.end + start, text) : []
    })
  }

  #endLine(line: string): void {
    const header = this.#header
    if (!line.trim()) {
      // What follows a blank line may be more rows or something else. To go on hiding is the safe reading.
      if (header)
        header.columns = header.columns.map((column) => (column.label?.kind ? column : { head: '' }))
      return
    }
    if (header && (header.isForArrays || !isRowOf(header, line))) this.#header = undefined
    if (!mayBeHeader(line)) return
    const delimiter = delimiterOf(line)
    if (delimiter) this.#considerHeader(line, delimiter)
  }

  #considerHeader(row: string, delimiter: Delimiter): void {
    this.#header = this.#headerOf(row, delimiter) ?? this.#header
  }

  /** A first row of words is a header. Inside a table, or parted by single spaces, it takes several cues. */
  #headerOf(text: string, delimiter: Delimiter): Header | undefined {
    if (delimiter === 'space' && text.length > MAX_SPACED_HEADER) return
    const heads = cellsOf(text, delimiter).map((cell) => cell.text)
    if (heads.length < 2 || heads.some((head) => head.length > MAX_HEAD || NO_HEADER.test(head))) return
    const columns = heads.map((head) => ({ head, label: this.cues().labelOf(head) }))
    const cued = columns.filter(({ label }) => label).length
    const current = this.#header?.columns
    const isDoubtful =
      delimiter === 'space' || (heads.length === current?.length && current.some(({ label }) => label))
    const isHeader = isDoubtful
      ? cued > 1 && cued * 2 >= heads.filter(Boolean).length
      : cued > 0 || (!current && delimiter !== '，')
    return isHeader ? { text, delimiter, columns, hasText: false } : undefined
  }

  #readFieldList(site: Site): void {
    if (site.ahead(1) !== '"') return
    const opening = site.take(/" ?:?\s{0,9}\[?/y)
    if (!opening.endsWith('[')) return
    const list = site.take(REST_OF_ARRAY, site.end + opening.length)
    this.#header = undefined
    const header = this.#headerOf(list, ',')
    this.#header = header && { ...header, isForArrays: true }
  }
}

const isRowOf = ({ delimiter }: Header, line: string) =>
  isSpaced(delimiter) ? /\S +\S|^[-=\s]+$/.test(line) : line.includes(delimiter)

function fillsCell(site: Site, start: number): boolean {
  if (!/(?:^|[\n|\t,;，>[])\s*["*]*$/.test(site.before(8, start))) return false
  const end = start + site.take(/[\w ().+"*-]{0,40}/y, start).length
  return '\r\n|\t,;，<]'.includes(site.ahead(1, end)) && !/ [a-z]{2}/i.test(site.before(end - start, end))
}
