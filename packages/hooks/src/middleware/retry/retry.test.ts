import { approval, GuardrailError, RateLimitError, retry } from '@stockpilot/hooks'
import { MockModelError } from '@stockpilot/hooks/mock'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { notesOf } from '../../../test/notes.js'
import { calling, drain, scripted, tool } from '../../../test/support.js'

beforeEach(() => vi.useFakeTimers({ now: Date.UTC(2027, 0, 1) }))
afterEach(() => vi.useRealTimers())

/** Runs to the end, and gives the waits on the way. */
async function play(script, layers, more?) {
  const { agent, model } = scripted(script, layers, more)
  const notes = notesOf(agent)
  const [outcome] = await Promise.all([drain(agent.stream('hi')), vi.runAllTimersAsync()])
  return {
    ...outcome,
    notes,
    calls: model.requests.length,
    waits: notes.flatMap((note) => note.delayMs ?? []),
  }
}

test('backs off with jitter up to a ceiling, then gives up with the same error object', async () => {
  class ProviderError extends Error {
    status = 429
  }
  const error = new ProviderError()
  const onError = vi.fn()
  const layers = [{ name: 'watch', onError }, retry({ maxRetries: 4, maxDelayMs: 3000, random: () => 0.5 })]
  const started = Date.now()
  const run = await play([{ error }], layers)
  expect(run.waits).toEqual([375, 750, 1500, 2250])
  expect(Date.now() - started).toBe(4875)
  expect(run.error).toBe(error)
  expect(onError.mock.calls[0][0]).toBe(error)
})

test.each([
  new MockModelError(503),
  new TypeError('fetch failed'),
  { statusCode: 408 },
  { code: '429' },
  { response: { status: 529 } },
  'overloaded',
])('recovers from %s', async (error) => {
  expect(await play([{ error }, { error }, 'Fine.'], [retry()])).toMatchObject({ text: 'Fine.', calls: 3 })
})

test.each([
  ...[400, 401, 402, 403, 404, 422].map((status) => new MockModelError(status)),
  { statusCode: 401, isRetryable: true },
  { statusCode: 500, isRetryable: false },
  new GuardrailError('No.'),
  new RateLimitError('Slow down.', { retryAfterMs: 1 }),
  new DOMException('Stopped.', 'AbortError'),
])('never repeats %s', async (error) => {
  const run = await play([{ error }, 'Fine.'], [retry()])
  expect(run.error).toBe(error)
  expect(run.calls).toBe(1)
})

test.each([
  [{ headers: { 'Retry-After': '30' } }, 30_000],
  [{ headers: new Headers({ 'retry-after': 'Fri, 01 Jan 2027 00:00:07 GMT' }) }, 7000],
  [{ headers: { 'retry-after': 'Fri Jan  1 00:00:07 2027' } }, 7000],
  [{ responseHeaders: { 'retry-after-ms': '1200', 'retry-after': '2' } }, 1200],
  [{ headers: { 'retry-after': 'Thu, 01 Jan 2026 00:00:00 GMT' } }, 500],
  [{ headers: { 'retry-after': 'soon' } }, 500],
])('obeys Retry-After in %o', async (fields, wait) => {
  const run = await play([{ error: { status: 429, ...fields } }, 'Fine.'], [retry({ random: () => 0 })])
  expect(run.waits).toEqual([wait])
})

test('gives up rather than come back before a distant Retry-After', async () => {
  const run = await play([{ error: new MockModelError(429, { 'retry-after': '3600' }) }], [retry()])
  expect(run.notes).toMatchObject([{ code: 'retry.gave-up', why: 'too-long', attempt: 1 }])
})

test('an attempt that emits 今日 and fails is an error at once, never 今日今日', async () => {
  const error = new MockModelError(502)
  expect(await play([{ text: '今日', error }, '今日'], [retry()])).toMatchObject({
    text: '今日',
    error,
    waits: [],
  })
})

test.each([
  [[], 1],
  [['look'], 3],
])('with tools %j, a failing tool runs %i times', async (tools, times) => {
  const execute = vi.fn(() => Promise.reject(new Error('reset')))
  await play([calling('look'), 'Fine.'], [retry({ tools })], { tools: { look: tool(execute) } })
  expect(execute).toHaveBeenCalledTimes(times)
})

test('a call that a person rejected is not put to them again', async () => {
  const ask = vi.fn(() => false)
  const layers = [retry({ tools: ['look'] }), approval({ ask })]
  await play([calling('look'), 'Fine.'], layers, { tools: { look: tool(() => 1) } })
  expect(ask).toHaveBeenCalledOnce()
})
