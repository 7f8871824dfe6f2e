import { type CellObject, read, type WorkBook, type WorkSheet } from '@e965/xlsx'
import { SuiteError } from '../suite/problems.js'
import { prepareArchive } from './archive.js'
import type { Sheet } from './sheets.js'
import type { Row } from './table.js'

function open(bytes: Uint8Array, { zipped }: { zipped: boolean }): WorkBook {
  try {
    return read(zipped ? prepareArchive(bytes) : bytes, { dense: true, sheetStubs: true, cellHTML: false })
  } catch (error) {
    throw error instanceof SuiteError ? error : new SuiteError({ code: 'bad-workbook' })
  }
}

function textOf({ t: type, v: value = '', w: shown }: CellObject): string {
  if (type === 'z') return ''
  // Excel shows 12 digits or more as 8.61381E+12, but has kept up to 15.
  const isShortened = type === 'n' && /^-?\d{12,15}$/.test(String(value)) && shown?.includes('E+')
  return type === 's' || isShortened ? String(value) : (shown ?? String(value))
}

function rowsOf(sheet: WorkSheet | undefined): Row[] {
  const grid: CellObject[][] = sheet?.['!data'] ?? []
  // A cell merged downwards reads as belonging to each row beside it.
  for (const { s: start, e: end } of sheet?.['!merges'] ?? []) {
    const merged = grid[start.r]?.[start.c]
    for (const row of grid.slice(start.r + 1, end.r + 1)) {
      if (merged && row?.some((cell) => cell.v !== undefined)) row[start.c] = merged
    }
  }
  const rows: Row[] = []
  grid.forEach((line, index) => {
    const row: Row = { number: index + 1, cells: [] }
    line.forEach((cell, column) => {
      const text = textOf(cell).trim()
      if (text) row.cells[column] = text
      if (cell.t === 'e' || (cell.f && cell.t === 'z')) {
        row.faults ??= new Map()
        row.faults.set(column, { code: 'cell-error', value: text || `=${cell.f}` })
      }
    })
    if (row.cells.length || row.faults) rows.push(row)
  })
  return rows
}

/** The sheets of a workbook that hold anything, with each cell as Excel shows it. */
export function sheetsOf(bytes: Uint8Array, format: { zipped: boolean }): Sheet[] {
  const book = open(bytes, format)
  if (book.SheetNames.some((name) => !book.Sheets[name])) throw new SuiteError({ code: 'bad-workbook' })
  return book.SheetNames.map((name, index) => ({
    name,
    hidden: !!book.Workbook?.Sheets?.[index]?.Hidden,
    rows: rowsOf(book.Sheets[name]),
  })).filter((sheet) => sheet.rows.length)
}
