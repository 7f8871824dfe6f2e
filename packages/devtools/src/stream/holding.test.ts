import { pii } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { record } from '../../test/record'
import { streamAt } from './holding'

test('shows what a filter holds at each chunk, also after it has rewritten some text', async () => {
  const text = ['电话139', '0013', '9000，或139', '0013', '9001。']
  const recording = await record({ model: mockModel({ script: [{ text }] }), middleware: [pii()] }, '你好')
  const states = recording.steps
    .filter(({ kind }) => kind === 'chunk')
    .map(({ until }) => streamAt(recording, until))
  expect(states.slice(0, 4).map(({ filters }) => filters[0].held)).toEqual([
    '139',
    '1390013',
    '139',
    '1390013',
  ])
  expect(states[3].shown).toBe('电话[PHONE]，或')
  expect(streamAt(recording, Infinity).filters[0].held).toBe('')
})
