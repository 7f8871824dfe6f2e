import { retry } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { record } from '../../test/record'
import { budgetNotes, metersOf } from './usage'

const countsOnce = {
  name: 'budget',
  beforeModel: (_, ctx) => ctx.note('Counted.', { code: 'budget.spent', calls: 1, maxModelCalls: 8 }),
}

async function metersWith(behaviour) {
  const middleware = [countsOnce, retry({ baseDelayMs: 1 })]
  const recording = await record({ model: mockModel({ behaviour }), middleware }, 'Hello')
  return metersOf(recording, budgetNotes(recording), Infinity)
}

test('model calls are the bars on the timeline, with the budget’s count beside them if it differs', async () => {
  expect((await metersWith('flaky')).slice(0, 2)).toEqual([
    { name: 'calls', used: 3 },
    { name: 'counted', used: 1, limit: 8 },
  ])
  expect((await metersWith('obeys')).slice(0, 2)).toMatchObject([
    { name: 'calls', used: 1, limit: 8 },
    { name: 'toolCalls' },
  ])
})
