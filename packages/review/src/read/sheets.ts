import { SuiteError } from '../suite/problems.js'
import { checkCaseCount, type Reading, startReading } from './reading.js'
import { findHeader, type Row, readTable, textOfRow } from './table.js'
import { fieldOf } from './vocabulary.js'

export interface Sheet {
  name: string
  hidden: boolean
  rows: Row[]
}

const INSTRUCTIONS = /instruction|read ?me|how to|guide|^help$|^about$|说明|說明|须知|須知|指南|帮助|幫助/i

/** Instructions are named so, or explain the columns one to a row, which makes "Question" look like a header. */
function isInstructions({ name, rows }: Sheet): boolean {
  const { index = 0 } = findHeader(rows) ?? {}
  const column = rows[index]?.cells.findIndex((cell) => fieldOf(cell ?? '') === 'query') ?? 0
  const below = rows.slice(index + 1, index + 10).map(({ cells }) => fieldOf(cells[column] ?? ''))
  return INSTRUCTIONS.test(name) || below.includes('expect') || below.includes('reply')
}

/** A sheet that is left out may be of any shape, so what is wrong with it counts only if it is read. */
function readSheet({ name, rows }: Sheet, { isRead, isNamed }: { isRead: boolean; isNamed: boolean }) {
  const part = startReading(name)
  try {
    readTable(part, rows, isNamed ? name : undefined)
  } catch (error) {
    if (isRead) throw error
  }
  return part
}

/** Reads the chosen sheets of a workbook, or else those that hold cases, and says what became of each. */
export function readSheets(sheets: Sheet[], name: string, chosen?: string[]): Reading {
  const headed = sheets.filter(({ rows }) => findHeader(rows))
  const absent = chosen?.find((wanted) => !headed.some((sheet) => sheet.name === wanted))
  if (absent !== undefined) throw new SuiteError({ code: 'no-sheet', value: absent })
  const visible = headed.filter((sheet) => !sheet.hidden)
  if (sheets[0] && !visible.length && !chosen)
    throw new SuiteError({ code: 'no-header', value: textOfRow(sheets[0].rows[0]) })
  const likely = visible.filter((sheet) => !isInstructions(sheet))
  const read = chosen ?? (likely.length ? likely : visible).map((sheet) => sheet.name)

  const reading = startReading(name)
  if (headed.length > 1) reading.sheets = []
  for (const sheet of sheets) {
    const isRead = read.includes(sheet.name)
    if (!isRead && !(chosen && headed.includes(sheet))) {
      const code = visible.includes(sheet) ? 'instructions-sheet' : 'ignored-sheet'
      reading.notices.push({ code, sheet: sheet.name })
    }
    if (!headed.includes(sheet)) continue
    const { suite, problems, notices } = readSheet(sheet, { isRead, isNamed: sheets.length > 1 })
    const sample = suite.cases[0]?.query ?? ''
    reading.sheets?.push({ name: sheet.name, isRead, cases: suite.cases.length, sample })
    if (!isRead) continue
    reading.suite.cases.push(...suite.cases)
    reading.problems.push(...problems)
    reading.notices.push(...notices)
    checkCaseCount(reading)
  }
  return reading
}
