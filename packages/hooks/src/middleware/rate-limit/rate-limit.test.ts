import { memoryStore, RateLimitError, rateLimit } from '@stockpilot/hooks'
import { afterEach, expect, test, vi } from 'vitest'
import { notesOf } from '../../../test/notes.js'
import { never, scripted } from '../../../test/support.js'

afterEach(() => vi.useRealTimers())

const admits = (agent, userId?) => agent.run('hi', { userId }).then(Boolean, () => false)

test('admits 30 a minute by default, for each user', async () => {
  const { agent, model } = scripted(['Fine.'], [rateLimit({ now: () => 0 })])
  const admitted = await Promise.all(Array.from({ length: 40 }, () => admits(agent)))
  expect(admitted.filter(Boolean)).toHaveLength(30)
  expect(model.requests).toHaveLength(30)
  expect(await admits(agent, 'mei')).toBe(true)
})

test('slides, says when a slot is free, and does not count refusals', async () => {
  let time = 0
  const { agent } = scripted(['Fine.'], [rateLimit({ maxRequests: 2, windowSeconds: 10, now: () => time })])
  const notes = notesOf(agent)
  await agent.run('hi')
  time = 6000
  await agent.run('hi')
  time = 9000
  const error = await agent.run('你好').catch((thrown) => thrown)
  expect(error).toBeInstanceOf(RateLimitError)
  expect(error).toMatchObject({ httpStatus: 429, retryAfterMs: 1000, layer: 'rateLimit' })
  expect(error.userMessage).toContain('1 秒')
  expect(notes.at(-1)).toEqual({
    code: 'rateLimit.refused',
    used: 2,
    limit: 2,
    windowSeconds: 10,
    resetMs: 1000,
  })
  time = 10_000
  expect([await admits(agent), await admits(agent)]).toEqual([true, false])
})

test('a 30-day window refuses after a second, and expires with no timer', async () => {
  const { agent } = scripted(['Fine.'], [rateLimit({ maxRequests: 1, windowSeconds: 30 * 86_400 })])
  vi.useFakeTimers()
  await agent.run('hi')
  expect(vi.getTimerCount()).toBe(0)
  vi.advanceTimersByTime(1000)
  expect(await admits(agent)).toBe(false)
  vi.setSystemTime(Date.now() + 30 * 86_400_000)
  expect(await admits(agent)).toBe(true)
})

test('makes no promise with a memory store', () => {
  const ctx = { userId: 'mei', note() {} }
  expect(rateLimit().beforeAgent(ctx)).toBeUndefined()
  expect(rateLimit({ store: memoryStore() }).beforeAgent(ctx)).toBeUndefined()
})

test('equal layers on one store share a count, unless their namespaces differ', async () => {
  const store = memoryStore()
  const agentIn = (namespace?) => scripted(['Fine.'], [rateLimit({ maxRequests: 1, store, namespace })]).agent
  expect([await admits(agentIn()), await admits(agentIn()), await admits(agentIn('b'))]).toEqual([
    true,
    false,
    true,
  ])
})

test('a store never sees the user id', async () => {
  const hit = vi.fn(memoryStore().hit)
  await scripted(['Fine.'], [rateLimit({ store: { hit } })]).agent.run('hi', { userId: '13812345678' })
  expect(hit.mock.calls[0][0]).toMatch(/^v1:rateLimit:[0-9a-f]{64}$/)
})

test.each([
  ['throws', () => JSON.parse('{'), 'JSON'],
  ['rejects', () => Promise.reject(new Error('ECONNRESET')), 'ECONNRESET'],
  ['hangs', never, 'No answer in 20 ms'],
])('a store that %s fails closed', async (_, hit, cause) => {
  const { agent, model } = scripted(['Fine.'], [rateLimit({ store: { hit }, storeTimeoutMs: 20 })])
  const error = await agent.run('hi').catch((thrown) => thrown)
  expect(error).toMatchObject({
    code: 'store_unavailable',
    httpStatus: 503,
    layer: 'rateLimit',
    refusal: false,
  })
  expect(error.message).toContain(cause)
  expect(model.requests).toEqual([])
})

test.each([{ maxRequests: 0 }, { windowSeconds: Number.NaN }, { store: {} }, { limit: 3 }])(
  'names a bad option: %o',
  (options) => {
    expect(() => rateLimit(options)).toThrow(`"${Object.keys(options)[0]}"`)
  },
)
