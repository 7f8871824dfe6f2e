import { guardrail, pii } from '@stockpilot/hooks'
import { expect, test } from 'vitest'
import { record } from '../../test/record'
import { deedsOf, firstDifference } from './difference'

const deeds = async (...middleware) => deedsOf(await record({ middleware }))

test('two runs of one stack do not differ, though their ids and times do', async () => {
  expect(firstDifference(deedsOf(await record()), deedsOf(await record()))).toBe(-1)
})

test('a changed option shows at the first hook whose result it changes', async () => {
  const left = await deeds(guardrail(), pii())
  const right = await deeds(guardrail({ disclaimer: { zh: '风险自担。' } }), pii())
  expect(left[firstDifference(left, right)].start).toMatchObject({ layer: 'guardrail', hook: 'afterModel' })
})

test('a run that goes on differs where the other ends', async () => {
  const whole = await deeds(pii())
  expect(firstDifference(whole.slice(0, 2), whole)).toBe(2)
})
