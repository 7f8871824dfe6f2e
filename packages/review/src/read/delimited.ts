import { parse } from 'csv-parse/browser/esm/sync'
import { SuiteError } from '../suite/problems.js'
import { limits } from '../suite/suite.js'
import { findHeader, type Row, TITLE_ROWS } from './table.js'

/** A tab comes first, so that a single column of questions keeps its commas. */
const DELIMITERS = ['\t', ',', ';']

/** Each unclosed quote costs a new start of the parser. A file with more than this many is not CSV. */
const MAX_OPEN_QUOTES = 50

const LINE_END = /\r\n|[\r\n]/

/** Stops the parser at a row whose quote is never closed. */
class OpenQuote {
  /** `linesBefore` counts the line ends in the row's sound cells, before the one with the quote. */
  constructor(readonly linesBefore = 0) {}
}

/**
 * A cell that runs from its opening quote over the following rows. The parser leaves that quote in, as it
 * does one that the file really holds, which is written as three.
 */
const swallowsRows = (cell: string, raw: string) =>
  cell.startsWith('"') && LINE_END.test(cell) && !raw.includes('"""')

/** Gives each record to `take`, with the number of lines that it spans. Throws an `OpenQuote` at the first. */
function parseRecords(text: string, delimiter: string, take: (cells: string[], lines: number) => void): void {
  const lineEndsIn = (cells: string[]) => cells.join().split(LINE_END).length - 1
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
    // With the options above, the only error left is a quote that is still open at the end.
    on_skip: (error) => {
      // Quotes inside a cell come in pairs, so the last that stands alone is the one that opens it.
      const raw = String(error?.raw).replaceAll('""', '')
      throw new OpenQuote(lineEndsIn([raw.slice(0, raw.lastIndexOf('"') + 1)]))
    },
    raw: true,
    on_record: (entry) => {
      const { record, raw } = entry as unknown as { record: string[]; raw: string }
      const open = record.findIndex((cell) => swallowsRows(cell, raw))
      if (open >= 0) throw new OpenQuote(lineEndsIn(record.slice(0, open)))
      take(record, 1 + lineEndsIn(record))
      return null
    },
  })
}

/** A row with an unclosed quote is reported, and reading goes on from the next line. */
function split(text: string, delimiter: string): Row[] {
  const rows: Row[] = []
  let number = 0
  let linesRead = 0
  let lines: string[] | undefined
  function take(record: string[], spanned: number): void {
    const cells = record.map((cell) => cell.trim())
    number++
    linesRead += spanned
    if (cells.some(Boolean)) rows.push({ number, cells })
    if (rows.length > limits.cases + TITLE_ROWS) throw new SuiteError({ code: 'too-many-cases' })
  }
  for (let openQuotes = 0; ; openQuotes++) {
    try {
      parseRecords(lines ? lines.slice(linesRead).join('') : text, delimiter, take)
      return rows
    } catch (error) {
      if (!(error instanceof OpenQuote)) throw error
      lines ??= text.split(/(?<=\n|\r(?!\n))/)
      linesRead += error.linesBefore
      const fault = { code: 'open-quote' as const, value: lines[linesRead++]?.trim(), row: ++number }
      if (openQuotes === MAX_OPEN_QUOTES) throw new SuiteError(fault)
      rows.push({ number, cells: [], faults: new Map([[0, fault]]) })
    }
  }
}

function headerFields(start: string, delimiter: string): number {
  try {
    return findHeader(split(start, delimiter))?.fields ?? 0
  } catch {
    // The wrong delimiter may leave any number of quotes open.
    return 0
  }
}

/** The rows of CSV, TSV or text copied from a spreadsheet. The delimiter is the one that gives the best header. */
export function rowsOfText(text: string): Row[] {
  const start = text
    .slice(0, 8192)
    .split(LINE_END, 2 * TITLE_ROWS)
    .join('\n')
  const scores = DELIMITERS.map((delimiter) => headerFields(start, delimiter))
  return split(text, DELIMITERS[scores.indexOf(Math.max(...scores))] as string)
}
