import { findPersonalData } from '@stockpilot/hooks'
import { describe, expect, test } from 'vitest'
import { examplesByKind, marked, unmarked } from '../../test/pii-cases.js'
import { piiKinds } from './kinds.js'

test('every kind has examples', () =>
  expect(Object.keys(examplesByKind).sort()).toEqual([...piiKinds].sort()))

describe.each(Object.entries(examplesByKind))('%s', (kind, { found, kept }) => {
  test.each(found)('finds %j', (example) => {
    const text = unmarked(example)
    const spans = findPersonalData(text)
    expect(marked(text, spans)).toBe(example)
    expect(spans.map((span) => span.kind)).toEqual(spans.map(() => kind))
  })

  test.each(kept)('keeps %j', (text) => expect(marked(text, findPersonalData(text))).toBe(text))
})
