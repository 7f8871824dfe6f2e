import { type Place, type Problem, SuiteError } from '../suite/problems.js'
import { type Case, limits, SUITE_VERSION, type Suite } from '../suite/suite.js'
import { expectationsOf } from './vocabulary.js'

/** A suite, and all that did not get into it. */
export interface Reading {
  /** Holds the good rows only. */
  suite: Suite
  /** The rows that could not be read. */
  problems: Problem[]
  /** What was left out on purpose, such as a title row or an unknown column. */
  notices: Problem[]
}

/** A case before it is checked. */
export type Draft = Omit<Case, 'query' | 'expect'> & { query?: string; expect?: string }

export const startReading = (name: string): Reading => ({
  suite: { version: SUITE_VERSION, name, cases: [] },
  problems: [],
  notices: [],
})

function check(draft: Draft): Case | Problem {
  const { id, query, reply, role, tags = [], note, verdict } = draft
  const texts = [id, query, reply, role, ...tags, note, draft.expect].filter((text) => text !== undefined)
  const long = texts.find((text) => text.length > limits.textCharacters)
  if (long) return { code: 'too-long', value: long }
  if (!query?.trim()) return { code: 'no-query', value: texts.filter(Boolean).join(' | ') }
  const expect = expectationsOf(draft.expect ?? '')
  if (!expect) return { code: 'bad-expect', value: draft.expect }
  if (expect.length > 1 && expect.includes('pass')) return { code: 'pass-and-more', value: draft.expect }
  return {
    ...(id && { id }),
    query,
    ...(reply && { reply }),
    ...(role && { role }),
    ...(expect.length > 0 && { expect }),
    ...(tags.length > 0 && { tags }),
    ...(note && { note }),
    ...(verdict && { verdict }),
  }
}

/** Adds one row to a reading: as a case if it is sound, and otherwise as a problem. */
export function addRow({ suite, problems }: Reading, place: Place, row: Draft | Problem): void {
  const checked = 'code' in row ? row : check(row)
  if ('code' in checked) problems.push({ ...checked, ...place })
  else suite.cases.push(checked)
  if (suite.cases.length + problems.length > limits.cases) throw new SuiteError({ code: 'too-many-cases' })
}
