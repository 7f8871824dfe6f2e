// @vitest-environment happy-dom
import { caseLabel, standingOf } from '@stockpilot/review'
import { describe, expect, test } from 'vitest'
import { withAdded, withComment, withDecision, withEdited, without, withReplies } from './edits'
import { toKept, toSuite } from './kept-suite'

const suiteOf = (...cases) => toKept({ version: 1, name: 'Suite', cases }, 'id')
const labels = ({ cases }) => cases.map(caseLabel)
const answering = (text) => ({ outcomes: ['pass'], actions: [], answer: { text, marks: [] } })

test('a case keeps its number through deletions and a backup, and no number is given twice', () => {
  let suite = suiteOf({ query: 'a' }, { query: 'b' }, { query: 'c' }, { query: 'd' })
  for (const { key } of [suite.cases[1], suite.cases[3]]) suite = without(suite, key)
  suite = withAdded(suite, [{ query: 'e' }, { id: 'own', query: 'f' }])
  expect(labels(suite)).toEqual(['1', '3', '5', 'own'])
  expect(labels(withAdded(toKept(toSuite(suite), 'other'), [{ query: 'g' }])).at(-1)).toBe('6')
})

describe('a case that another tab has changed meanwhile', () => {
  const suite = suiteOf({ query: 'a' })
  const [seen] = suite.cases
  const judged = { item: seen, candidate: answering('Hi.') }
  const elsewhere = withComment(withEdited(suite, seen, { note: 'Theirs' }), judged, 'Their comment')

  test('keeps the fields that this tab did not touch', () => {
    const [saved] = withEdited(elsewhere, seen, { query: 'a', note: undefined, tags: ['mine'] }).cases
    expect(saved).toMatchObject({ note: 'Theirs', tags: ['mine'], verdict: { comment: 'Their comment' } })
  })

  test('is not overwritten until its new text has been shown', () => {
    expect(() => withEdited(elsewhere, seen, { note: 'Mine' })).toThrow('“Theirs”')
    expect(() => withComment(elsewhere, judged, 'Mine')).toThrow('“Their comment”')
    expect(withEdited(elsewhere, elsewhere.cases[0], { note: 'Mine' }).cases[0].note).toBe('Mine')
  })

  test('cannot be saved or judged once it is deleted', () => {
    const emptied = without(suite, seen.key)
    expect(() => withEdited(emptied, seen, { note: 'Mine' })).toThrow('deleted')
    expect(() => withDecision(emptied, [judged], 'approved')).toThrow('deleted')
  })

  test('does not get a reply to the question that it had before', () => {
    expect(withReplies(elsewhere, [[seen, 'Yes.']]).cases[0].reply).toBe('Yes.')
    expect(
      withReplies(withEdited(suite, seen, { query: 'b' }), [[seen, 'Yes.']]).cases[0].reply,
    ).toBeUndefined()
  })
})

test('only an edit that can change a result makes the case run again, and new words drop its record', () => {
  const suite = suiteOf({ query: 'a', recorded: { actions: [] } })
  const labelled = withEdited(suite, suite.cases[0], { expect: ['flag'] })
  expect([labelled.revision, labelled.cases[0].recorded]).toEqual([suite.revision, { actions: [] }])
  const reworded = withEdited(suite, suite.cases[0], { reply: 'b' })
  expect(reworded.revision).not.toBe(suite.revision)
  expect(reworded.cases[0].recorded).toBeUndefined()
})

test('a decision made twice is taken back, and a comment does not renew a stale one', () => {
  const judging = ({ cases: [item] }, text) => ({ item, candidate: answering(text) })
  const suite = suiteOf({ query: 'a' })
  const approved = withDecision(suite, [judging(suite, 'Hi.')], 'approved')
  expect(withDecision(approved, [judging(approved, 'Hi.')], 'approved').cases[0].verdict).toBeUndefined()
  const commented = withComment(approved, judging(approved, 'Bye.'), 'Hm.')
  expect(standingOf(commented.cases[0], answering('Bye.'))).toBe('stale')
})
