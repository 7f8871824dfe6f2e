import { type CellObject, read, type WorkBook, type WorkSheet } from '@e965/xlsx'
import { Unzip, UnzipInflate } from 'fflate'
import { SuiteError } from '../suite/problems.js'
import { limits, MEGABYTE } from '../suite/suite.js'
import type { Row } from './table.js'

/** Small enough that one slice cannot unpack to much: deflate packs about a thousand to one at best. */
const SLICE_BYTES = 4096

/** Counts what really comes out, since the sizes that a zip file declares may be wrong. */
function checkUnpackedSize(bytes: Uint8Array): void {
  let size = 0
  const unzip = new Unzip((file) => {
    file.ondata = (error, chunk) => {
      if (error) throw error
      size += chunk.length
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    unzip.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length)
    if (size > limits.unpackedMegabytes * MEGABYTE) throw new SuiteError({ code: 'unpacks-too-large' })
  }
}

function open(bytes: Uint8Array, zipped: boolean): WorkBook {
  try {
    if (zipped) checkUnpackedSize(bytes)
    // Excel's "short date" follows the reader's computer, so it is written in the one order that is clear to all.
    return read(bytes, { dense: true, sheetStubs: true, cellHTML: false, dateNF: 'yyyy-mm-dd', WTF: false })
  } catch (error) {
    throw error instanceof SuiteError ? error : new SuiteError({ code: 'bad-workbook' })
  }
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
      const text =
        cell.t === 'z'
          ? ''
          : (cell.t === 's' ? String(cell.v ?? '') : (cell.w ?? String(cell.v ?? ''))).trim()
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
export function sheetsOf(bytes: Uint8Array, zipped: boolean) {
  const book = open(bytes, zipped)
  if (book.SheetNames.some((name) => !book.Sheets[name])) throw new SuiteError({ code: 'bad-workbook' })
  return book.SheetNames.map((name, index) => ({
    name,
    hidden: !!book.Workbook?.Sheets?.[index]?.Hidden,
    rows: rowsOf(book.Sheets[name]),
  })).filter((sheet) => sheet.rows.length)
}
