import { type Place, type Problem, SuiteError } from '../suite/problems.js'
import { type Case, goesWithPass, limits, SUITE_VERSION, type Suite } from '../suite/suite.js'
import { expectationsOf } from './vocabulary.js'

/** The encodings that a text file can be read in, and what people call them. */
export const encodings = {
  'utf-8': 'UTF-8',
  gbk: 'GBK',
  big5: 'Big5',
  'windows-1252': 'Windows-1252',
  'utf-16le': 'UTF-16 LE',
  'utf-16be': 'UTF-16 BE',
}
export type Encoding = keyof typeof encodings

/** The user's answers to what a file leaves open. */
export interface ReadOptions {
  /** For a text file. Default: detected. */
  encoding?: Encoding
  /** For a workbook, the sheets to read. Default: every visible one that holds cases. */
  sheets?: string[]
}

interface SheetSummary {
  name: string
  isRead: boolean
  cases: number
  /** Its first question. */
  sample: string
}

/** A suite, and all that did not get into it. */
export interface Reading {
  /** Holds the good rows only. */
  suite: Suite
  /** The rows that could not be read. */
  problems: Problem[]
  /** What was left out on purpose or had to be guessed, such as a title row or an unknown column. */
  notices: Problem[]
  /** The encoding that a text file was read in, if it may be another. A notice shows the text. */
  encoding?: Encoding
  /** The sheets with a header, if a workbook has several. */
  sheets?: SheetSummary[]
}

/** A case before it is checked. */
export type Draft = Omit<Case, 'query' | 'expect'> & { query?: string; expect?: string }

export const startReading = (name: string): Reading => ({
  suite: { version: SUITE_VERSION, name, cases: [] },
  problems: [],
  notices: [],
})

const isEmpty = (value: unknown) => !value || (Array.isArray(value) && !value.length)

function check(draft: Draft): Case | Problem {
  const { id, query, reply, role, tags = [], note } = draft
  const texts = [id, query, reply, role, ...tags, note, draft.expect].filter((text) => text !== undefined)
  const long = texts.find((text) => text.length > limits.textCharacters)
  if (long) return { code: 'too-long', value: long }
  if (!query?.trim()) return { code: 'no-query', value: texts.filter(Boolean).join(' | ') }
  const expect = expectationsOf(draft.expect ?? '')
  if (!expect) return { code: 'bad-expect', value: draft.expect }
  if (expect.includes('pass') && !expect.every(goesWithPass))
    return { code: 'pass-and-more', value: draft.expect }
  const filled = Object.entries({ ...draft, expect }).filter(([, value]) => !isEmpty(value))
  return Object.fromEntries(filled) as Case
}

export function checkCaseCount({ suite, problems }: Reading): void {
  if (suite.cases.length + problems.length > limits.cases) throw new SuiteError({ code: 'too-many-cases' })
}

/** Adds one row to a reading: as a case if it is sound, and otherwise as a problem. */
export function addRow(reading: Reading, place: Place, row: Draft | Problem): void {
  const checked = 'code' in row ? row : check(row)
  if ('code' in checked) reading.problems.push({ ...checked, ...place })
  else reading.suite.cases.push(checked)
  checkCaseCount(reading)
}
