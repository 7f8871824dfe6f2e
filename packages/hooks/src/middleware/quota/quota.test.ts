import { BudgetError, memoryStore, quota } from '@stockpilot/hooks'
import { MockModelError, mockPrices } from '@stockpilot/hooks/mock'
import { expect, test } from 'vitest'
import { notesOf } from '../../../test/notes.js'
import { never, scripted, settle } from '../../../test/support.js'

const answer = { text: 'Fine.', usage: { inputTokens: 400, outputTokens: 200 } }

/** A store whose every answer comes a turn of the event loop later. */
function slowStore() {
  const store = memoryStore()
  const slow = ([name, method]) => [name, (...values) => settle().then(() => method(...values))]
  return Object.fromEntries(Object.entries(store).map(slow))
}

test('counts across runs for each user, and says when it renews', async () => {
  let time = 0
  const { agent } = scripted([answer], [quota({ maxModelCalls: 2, periodSeconds: 100, now: () => time })])
  await agent.run('hi', { userId: 'mei' })
  time = 40_000
  await agent.run('hi', { userId: 'mei' })
  const error = await agent.run('hi', { userId: 'mei' }).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(BudgetError)
  expect(error).toMatchObject({ code: 'quota_exceeded', limit: 'maxModelCalls', retryAfterMs: 60_000 })
  await agent.run('hi', { userId: 'tan' })
  time = 100_000
  expect((await agent.run('hi', { userId: 'mei' })).text).toBe('Fine.')
})

test('defaults to 1,000 calls a day', async () => {
  const { agent } = scripted([answer], [quota()])
  const notes = notesOf(agent)
  await agent.run('hi')
  expect(notes[0]).toMatchObject({
    code: 'quota.spent',
    calls: 1,
    maxModelCalls: 1000,
    periodSeconds: 86_400,
  })
})

test.each([
  ['maxTokens', { maxTokens: 1000 }],
  ['maxCost', { maxCost: 0.008, prices: mockPrices }],
])('stops at %s', async (limit, options) => {
  const { agent } = scripted([answer], [quota(options)])
  await agent.run('hi')
  await agent.run('hi')
  await expect(agent.run('hi')).rejects.toMatchObject({ limit })
})

test.each([
  ['maxOutputTokens', {}, { maxOutputTokens: 299 }, 3],
  ['reserveTokens', { reserveTokens: 299 }, {}, 3],
  ['a guess', {}, {}, 2],
])('ten concurrent calls on a quota of 1,000 reserve by %s', async (_, options, settings, started) => {
  const layer = quota({ maxTokens: 1000, store: slowStore(), ...options })
  const { agent, model } = scripted([answer], [layer], { settings })
  await Promise.allSettled(Array.from({ length: 10 }, () => agent.run('hi')))
  expect(model.requests).toHaveLength(started)
})

test('a quota smaller than the guess can still be used', async () => {
  const { agent } = scripted(['Fine.'], [quota({ maxTokens: 50 })])
  await agent.run('hi')
  expect((await agent.run('hi')).text).toBe('Fine.')
})

test('twenty streams broken off leave no reservation, and pay for what they got', async () => {
  const layer = quota({ maxTokens: 1000, reserveTokens: 300, store: slowStore() })
  const { agent } = scripted([{ text: ['今日'], stall: true }], [layer])
  const notes = notesOf(agent)
  for (let count = 0; count < 20; count++) for await (const _ of agent.stream('hi')) break
  await expect(agent.run('涨'.repeat(1000))).rejects.toBeInstanceOf(BudgetError)
  expect(notes.at(-1)).toMatchObject({ code: 'quota.exceeded', calls: 20, tokens: 20 * 3 })
})

test('a failure before any output, and an abort while reserving, cost nothing', async () => {
  const script = [{ error: new MockModelError(503) }, 'Fine.']
  const { agent } = scripted(script, [quota({ maxModelCalls: 1, store: slowStore() })])
  await expect(agent.run('hi')).rejects.toMatchObject({ status: 503 })
  const controller = new AbortController()
  const stopped = agent.run('hi', { signal: controller.signal })
  controller.abort()
  await expect(stopped).rejects.toMatchObject({ name: 'AbortError' })
  expect((await agent.run('hi')).text).toBe('Fine.')
})

test('a store that hangs fails closed before the call, and loses no answer after it', async () => {
  const hanging = (method) => quota({ store: { ...memoryStore(), [method]: never }, storeTimeoutMs: 10 })
  const before = scripted(['Fine.'], [hanging('reserve')])
  await expect(before.agent.run('hi')).rejects.toMatchObject({ code: 'store_unavailable', layer: 'quota' })
  expect(before.model.requests).toEqual([])
  expect((await scripted(['Fine.'], [hanging('settle')]).agent.run('hi')).text).toBe('Fine.')
})
