import { type Cue, type Site, type Span, spanOf } from '../base/kind.js'
import type { Cues } from './cues.js'
import { isEmptyValue } from './fields.js'
import { cellsOf, type Delimiter, isSpaced } from './table-cells.js'
import { type Header, headerOf } from './table-header.js'

/** The values that only their column's head gives away, in a row that starts at an offset. */
export function valuesInRow(row: string, offset: number, header: Header, cues: Cues): Span[] {
  const { delimiter, columns, text: heads } = header
  const cells = cellsOf(row, delimiter)
  // A row of CSV may stop short. A line of prose under a list of words must not pass for one.
  const mayBeShort = !isSpaced(delimiter) && cells.length > 1 && !heads.includes(', ')
  if ((cells.length !== columns.length && !mayBeShort) || headerOf(row, delimiter, cues, header)) return []
  return cells.flatMap(({ start, text }, column) => {
    const { head = '', label } = columns[column] ?? {}
    if (!label?.kind || isEmptyValue(text) || cues.isCue(text)) return []
    const field = { cue: label.cue, label: head, neighbours: () => heads }
    return label.kind.fits?.(text, field) ? spanOf(label.topic, offset + start, text) : []
  })
}

const topicOf = (head: string, cues: Cues, label = cues.labelOf(head)) =>
  (label ?? cues.before(head, head.length)).topic

/** What the cell that follows the start of a row is: by its column, by the row's first cell, or by its neighbours. */
export function cueInRow(row: string, delimiter: Delimiter, cues: Cues, header?: Header): Cue | undefined {
  const cells = cellsOf(`${row}0`, delimiter)
  const column = header?.columns[cells.length - 1]
  // Commas also part clauses, so only other rows are named by their first cell.
  const isNamed = !',;，'.includes(delimiter) && cells.length > 1
  const isAmongPrices = () => cells.filter(({ text }) => /^-?\d+\.\d+%?$/.test(text)).length > 2
  const topic =
    (column && topicOf(column.head, cues, column.label)) ??
    (isNamed ? topicOf(cells[0]?.text || cells[1]?.text || '', cues) : undefined) ??
    (isAmongPrices() ? 'figure' : undefined)
  if (topic) return { topic, isDirect: true, isInData: true }
  if (isNamed) return { isInData: true }
  if (header || cells.length > 2) return { ...cues.before(row, row.length), isInData: true }
}

/** Whether the value that starts at an offset has a cell to itself. */
export function fillsCell(site: Site, start: number): boolean {
  if (!/(?:^|[\n|\t,;，>[])\s*["*]*$/.test(site.before(8, start))) return false
  const rest = site.take(/[\w ().+"*-]{0,40}/y, start)
  return '\n|\t,;，<]'.includes(site.ahead(1, start + rest.length)) && !/ [a-z]{2}/i.test(rest)
}
