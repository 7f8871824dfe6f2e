import { grounding, pii } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { record } from '../../test/record'
import { figuresOf } from './figures'

const tools = { getQuote: { description: 'A quote.', execute: () => ({ price: 12.35, open: 11.05 }) } }
const script = [
  { text: 'Checking. ', toolCalls: [{ name: 'getQuote', input: {} }] },
  'For [PHONE_1]: it opened at 11.05 and is at 21.35.',
]

test.each([
  ['inside', [pii(), grounding()]],
  ['outside', [grounding(), pii()]],
])('with grounding %s pii, each figure is found in the answer and in its source', async (_, middleware) => {
  const recording = await record(
    { model: mockModel({ script }), tools, middleware },
    'My phone is 13812345678',
  )
  const told = figuresOf(recording).map(({ start, end, status, sources }) => [
    recording.end.after.text.slice(start, end),
    status,
    sources.map(({ tool, quote }) => `${tool} ${quote}`),
  ])
  expect(told).toEqual([
    ['11.05', 'quoted', ['getQuote 11.05']],
    ['21.35', 'untraced', ['getQuote 12.35']],
  ])
})
