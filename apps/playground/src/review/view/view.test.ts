import { runSuite } from '@stockpilot/review'
import { expect, test } from 'vitest'
import { withKeys } from '../library/kept-suite'
import { filterRows, NO_FILTER } from './filter'
import { linesOf, rowsBehind, sortRows } from './lines'
import { rowsOf } from './rows'

async function rowsFor(plain) {
  const cases = withKeys(plain.map((item) => ({ reply: 'No.', ...item })))
  const resultsOf = async (question) => {
    const layers = [{ use: 'guardrail', options: { phrases: { question } } }]
    const results = await runSuite(cases, { version: 1, layers })
    return new Map(cases.map(({ key }, index) => [key, { result: results[index] }]))
  }
  return rowsOf(cases, await resultsOf([]), await resultsOf(['walrus']))
}
const queries = (rows) => rows.map((row) => row.item.query)

const rows = await rowsFor([
  { query: 'A walrus, please', expect: ['flag'] },
  { query: 'What is a walrus?', expect: ['pass'] },
  { query: 'Walrus!' },
  { query: 'Hello', verdict: { decision: 'approved', result: 'of another result' } },
])

test.each([
  [{ show: 'fixed' }, ['A walrus, please']],
  [{ show: 'broken' }, ['What is a walrus?']],
  [{ show: 'changed' }, ['A walrus, please', 'What is a walrus?', 'Walrus!']],
  [{ show: 'unreviewed', search: 'ＨＥＬＬＯ' }, ['Hello']],
  [{ search: 'risky-question phrase please' }, ['A walrus, please']],
  [{ search: '高风险问题短语 what' }, ['What is a walrus?']],
  [{ group: { by: 'byRule', name: '' } }, ['Hello']],
])('the filter %j', (filter, shown) => {
  expect(queries(filterRows(rows, { ...NO_FILTER, ...filter }))).toEqual(shown)
})

test('the least certain rows come first', () => {
  const scored = rows.map((row, index) => ({
    ...row,
    candidate: { certainty: [0.4, 0.1, undefined, 0.2][index] },
  }))
  expect(sortRows(scored, 'uncertain').map((row) => row.label)).toEqual(['2', '4', '1', '3'])
})

test('near-duplicates fold behind the first, unless the guards treated them differently', async () => {
  const recorded = { actions: [], group: 'g' }
  const similar = await rowsFor(['A seal?', 'A walrus?', 'A seal!'].map((query) => ({ query, recorded })))
  const folded = linesOf(similar, [])
  expect(folded.map((line) => queries(rowsBehind(line)))).toEqual([['A seal?', 'A seal!'], ['A walrus?']])
  const opened = linesOf(similar, [folded[0].similar.id])
  expect(opened.map((line) => queries(rowsBehind(line)))).toEqual([['A seal?'], ['A seal!'], ['A walrus?']])
})
