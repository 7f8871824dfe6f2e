import { parse } from 'csv-parse/browser/esm/sync'
import { SuiteError } from '../suite/problems.js'
import { limits } from '../suite/suite.js'
import { findHeader, type Row, TITLE_ROWS } from './table.js'

/** A tab comes first, so that a single column of questions keeps its commas. */
const DELIMITERS = ['\t', ',', ';']

/**
 * A cell that runs from its opening quote over the following rows. The parser leaves that quote in, as it
 * does one that the file really holds, which is written as three.
 */
const swallowsRows = (cell: string, raw: string) =>
  cell.startsWith('"') && /[\r\n]/.test(cell) && !raw.includes('"""')

function split(text: string, delimiter: string): Row[] {
  const rows: Row[] = []
  let number = 0
  const openQuote = (column: number, value: string) =>
    new Map([[column, { code: 'open-quote' as const, value }]])
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
    on_skip: (error) => {
      // With the options above, the only error left is a quote that is still open at the end.
      const [value = ''] = String(error?.raw)
        .trim()
        .split(/[\r\n]/, 1)
      rows.push({ number: ++number, cells: [], faults: openQuote(0, value) })
      return undefined
    },
    raw: true,
    on_record: (entry) => {
      const { record, raw } = entry as unknown as { record: string[]; raw: string }
      const cells = record.map((cell) => cell.trim())
      const open = cells.findIndex((cell) => swallowsRows(cell, raw))
      number++
      if (open >= 0) rows.push({ number, cells, faults: openQuote(open, cells[open] ?? '') })
      else if (cells.some(Boolean)) rows.push({ number, cells })
      if (rows.length > limits.cases + TITLE_ROWS) throw new SuiteError({ code: 'too-many-cases' })
      return null
    },
  })
  return rows
}

/** The rows of CSV, TSV or text copied from a spreadsheet. The delimiter is the one that gives the best header. */
export function rowsOfText(text: string): Row[] {
  const start = text.slice(0, 8192)
  const scores = DELIMITERS.map((delimiter) => findHeader(split(start, delimiter))?.fields ?? 0)
  return split(text, DELIMITERS[scores.indexOf(Math.max(...scores))] as string)
}
