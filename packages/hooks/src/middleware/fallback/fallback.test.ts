import { fallback, GuardrailError, pii, retry } from '@stockpilot/hooks'
import { MockModelError, mockModel } from '@stockpilot/hooks/mock'
import { afterEach, expect, test, vi } from 'vitest'
import { notesOf } from '../../../test/notes.js'
import { drain, scripted } from '../../../test/support.js'

afterEach(() => vi.useRealTimers())

const failing = (status, headers?) => ({ error: new MockModelError(status, headers) })
const backupOf = (turn, id = 'backup') => mockModel({ id, script: [turn] })

test('tries each model in turn, starting from the first on every run', async () => {
  const models = [backupOf(failing(402), 'second'), backupOf('Third.', 'third')]
  const { agent } = scripted([failing(503), 'First.'], [fallback({ models })])
  const notes = notesOf(agent)
  expect((await agent.run('hi')).text).toBe('Third.')
  expect(notes).toMatchObject([
    { code: 'fallback.switched', from: 'mock', to: 'second', status: 503 },
    { code: 'fallback.switched', from: 'second', to: 'third', status: 402 },
  ])
  expect((await agent.run('hi')).text).toBe('First.')
})

test('when all fail, the last error surfaces', async () => {
  const last = failing(500)
  const { agent } = scripted([failing(503)], [fallback({ models: [backupOf(last)] })])
  await expect(agent.run('hi')).rejects.toBe(last.error)
})

test.each([
  ...[400, 401, 403].map((status) => failing(status)),
  { error: new GuardrailError('No.') },
  { text: '今日', ...failing(502) },
])('does not fall back after $error.message', async (turn) => {
  const backup = backupOf('今日')
  const { error } = await drain(scripted([turn], [fallback({ models: [backup] })]).agent.stream('hi'))
  expect(error).toBe(turn.error)
  expect(backup.requests).toEqual([])
})

test.each(['outside', 'inside'])('%s pii, the backup sees no phone number', async (side) => {
  const backup = backupOf('Fine.')
  const layers = [fallback({ models: [backup] }), pii()]
  await scripted([failing(503)], side === 'outside' ? layers : layers.reverse()).agent.run('手机13812345678')
  expect(backup.requests[0].messages[0].content).toBe('手机[PHONE_1]')
})

test('an abort during a 30 s backoff rejects at once, with no further attempt or fallback', async () => {
  vi.useFakeTimers()
  const backup = backupOf('Fine.')
  const { agent, model } = scripted(
    [failing(429, { 'retry-after': '30' })],
    [fallback({ models: [backup] }), retry()],
  )
  const controller = new AbortController()
  const running = agent.run('hi', { signal: controller.signal })
  await vi.advanceTimersByTimeAsync(1000)
  const reason = new Error('The user left.')
  controller.abort(reason)
  await expect(running).rejects.toBe(reason)
  expect(vi.getTimerCount()).toBe(0)
  expect([model.requests.length, backup.requests.length]).toEqual([1, 0])
})

test.each([undefined, { models: [] }, { models: ['gpt'] }])('needs models: %j', (options) => {
  expect(() => fallback(options)).toThrow('"models')
})
