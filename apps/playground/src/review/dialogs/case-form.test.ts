import { expect, test } from 'vitest'
import { changesIn, toForm, toggled } from './case-form'

test('a form gives only what was changed, so lists that it shows as text stay as they were', () => {
  const item = { query: 'a', tags: ['x, y'], sources: ['one', 'two'], note: 'n' }
  expect(changesIn({ ...toForm(item), reply: 'b', note: '' }, item)).toStrictEqual({
    reply: 'b',
    note: undefined,
  })
})

test('pass goes with redaction, and with no flag', () => {
  expect(toggled(['flag', 'redact'], 'pass')).toEqual(['pass', 'redact'])
  expect(toggled(['pass', 'redact'], 'block')).toEqual(['block', 'redact'])
})
