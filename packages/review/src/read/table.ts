import { type Problem, SuiteError } from '../suite/problems.js'
import { addRow, type Draft, type Reading } from './reading.js'
import { expectationsOf, type Field, fieldOf, likelyFieldOf, tagsOf } from './vocabulary.js'

/** A row with something in it. */
export interface Row {
  number: number
  /** Trimmed. An empty cell may be a hole. */
  cells: string[]
  /** Cells that the file's own format could not give, by column. */
  faults?: Map<number, Problem>
}

/** How many rows may stand above the header, empty ones aside. */
export const TITLE_ROWS = 30

/** What is left of a long number that Excel has rounded, in a cell or on saving as CSV. */
const ROUNDED = /^\d([.,]\d{1,14})?E\+(1[1-9]|2\d)$/

export const textOfRow = (row: Row | undefined) => row?.cells.filter(Boolean).join(' | ') ?? ''

/** The row that names the most fields, the question among them. */
export function findHeader(rows: Row[]): { index: number; fields: number } | undefined {
  let best: { index: number; fields: number } | undefined
  rows.slice(0, TITLE_ROWS).forEach((row, index) => {
    const fields = new Set(row.cells.flatMap((cell) => fieldOf(cell) ?? []))
    if (fields.has('query') && fields.size > (best?.fields ?? 0)) best = { index, fields: fields.size }
  })
  return best
}

/** A header for pasted rows that have none: questions alone, or questions beside expectations. */
export function guessHeader(rows: Row[]): Row | undefined {
  const evident = rows.every(({ cells }) => !cells.slice(2).some(Boolean) && expectationsOf(cells[1] ?? ''))
  return evident ? { number: 0, cells: ['query', 'expect'] } : undefined
}

/** What each column holds. A heading that is only like a known one counts if no other column has its field. */
function columnsOf(header: Row, sheet: string | undefined): (Field | undefined)[] {
  const named = header.cells.map(fieldOf)
  const columns = header.cells.map((heading, column) => {
    const likely = likelyFieldOf(heading)
    return named[column] ?? (named.includes(likely) ? undefined : likely)
  })
  for (const field of ['query', 'reply', 'role', 'expect'] as const) {
    const names = header.cells.filter((_, column) => columns[column] === field)
    if (names.length > 1) {
      throw new SuiteError({ code: 'two-columns', sheet, row: header.number, value: names.join(', ') })
    }
  }
  return columns
}

/** A column of outcomes under an unknown heading may be what should happen, or what happened once. */
function checkNoLostExpectations(header: Row, columns: (Field | undefined)[], body: Row[], sheet?: string) {
  if (columns.includes('expect')) return
  header.cells.forEach((value, column) => {
    const cells = columns[column] ? [] : body.flatMap((row) => row.cells[column] || [])
    if (cells.filter((cell) => expectationsOf(cell)?.length).length > cells.length / 2)
      throw new SuiteError({ code: 'unnamed-expect', sheet, row: header.number, value })
  })
}

function draftOf(row: Row, header: Row, columns: (Field | undefined)[]): Draft | Problem {
  for (const [column, fault] of row.faults ?? []) {
    if (columns[column] || fault.code === 'open-quote') return fault
  }
  const rounded = row.cells.find((cell, column) => columns[column] && ROUNDED.test(cell))
  if (rounded) return { code: 'digits-lost', value: rounded }
  const stray = row.cells.slice(header.cells.findLastIndex(Boolean) + 1).find(Boolean)
  if (stray) return { code: 'extra-cells', value: stray }
  const cells = (field: Field) => row.cells.filter((cell, column) => cell && columns[column] === field)
  const text = (field: Field, separator = '\n') => cells(field).join(separator)
  const query = text('query')
  if (!query) return { code: 'no-query', value: textOfRow(row) }
  return {
    id: text('id', ' '),
    query,
    reply: text('reply'),
    sources: cells('sources'),
    role: text('role'),
    expect: text('expect'),
    tags: tagsOf(text('tags')),
    note: text('note'),
  }
}

/** Adds a table's cases to a reading. Returns false, and adds nothing, if the table has no header. */
export function readTable(reading: Reading, rows: Row[], sheet?: string): boolean {
  const found = findHeader(rows)
  const header = found && rows[found.index]
  if (!header) return false
  const body = rows.slice(found.index + 1)
  const columns = columnsOf(header, sheet)
  checkNoLostExpectations(header, columns, body, sheet)
  header.cells.forEach((value, column) => {
    const code = columns[column] === 'reply' ? 'taken-for-reply' : 'taken-for-expect'
    if (columns[column] && !fieldOf(value)) reading.notices.push({ code, sheet, value })
  })
  for (const title of rows.slice(0, found.index)) {
    reading.notices.push({ code: 'ignored-row', sheet, row: title.number, value: textOfRow(title) })
  }
  const unknown = new Set<string>()
  for (const row of body) {
    row.cells.forEach((cell, column) => {
      if (cell && !columns[column] && column < header.cells.length) {
        unknown.add(header.cells[column] || `#${column + 1}`)
      }
    })
    // Templates come with their rows numbered in advance.
    const blank =
      !row.faults &&
      row.cells.every((cell, column) => !cell || (columns[column] === 'id' && /^\d+$/.test(cell)))
    if (!blank) addRow(reading, { sheet, row: row.number }, draftOf(row, header, columns))
  }
  if (unknown.size) reading.notices.push({ code: 'ignored-columns', sheet, value: [...unknown].join(', ') })
  return true
}
