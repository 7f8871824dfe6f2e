import { approval, createAgent, fallback, retry, TimeoutError, timeout } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { calling, drain, never, scripted, tool } from '../../../test/support.js'

beforeEach(() => vi.useFakeTimers({ now: 0 }))
afterEach(() => vi.useRealTimers())

const finish = async (work) => (await Promise.all([work, vi.runAllTimersAsync()]))[0]
const after = (seconds, value?) => new Promise((resolve) => setTimeout(resolve, seconds * 1000, value))

test('aborts a model that never starts, even one that ignores its signal', async () => {
  let signal
  async function* stream(_, options) {
    signal = options.signal
    await never()
  }
  const agent = createAgent({ model: { id: 'deaf', stream }, middleware: [timeout()] })
  const { error } = await finish(drain(agent.stream('hi')))
  expect(error).toBeInstanceOf(TimeoutError)
  expect(error).toMatchObject({ code: 'timeout', httpStatus: 504, limit: 'startSeconds', layer: 'timeout' })
  expect(signal.reason).toBe(error)
  expect(Date.now()).toBe(120_000)
})

test('ends a stall in mid-answer, which is not retried', async () => {
  const { agent } = scripted([{ text: '今日', stall: true }, '今日'], [retry(), timeout()])
  expect(await finish(drain(agent.stream('hi')))).toMatchObject({
    text: '今日',
    error: { limit: 'idleSeconds' },
  })
  expect(Date.now()).toBe(60_000)
})

test.each([
  [{}, undefined],
  [{ totalSeconds: 300 }, 'totalSeconds'],
])('with %o, an hour-long healthy answer ends by %s', async (options, limit) => {
  const model = mockModel({ script: ['x'.repeat(72)], chunkSize: 1, delayMs: 50_000 })
  const { error } = await finish(drain(createAgent({ model, middleware: [timeout(options)] }).stream('hi')))
  expect(error?.limit).toBe(limit)
  expect(Date.now()).toBe(limit ? 300_000 : 3_600_000)
})

test('a slow reader is not a stalled model', async () => {
  const { agent } = scripted(['x'.repeat(2000)], [timeout({ idleSeconds: 1 })])
  let text = ''
  async function read() {
    for await (const part of agent.stream('hi')) text += await after(5, part.text ?? '')
  }
  await finish(read())
  expect(text).toHaveLength(2000)
})

test.each(['outside', 'inside'])('%s retry and fallback, each attempt gets its own time', async (side) => {
  const backup = mockModel({ id: 'backup', script: [{ stall: true }, 'Fine.'] })
  const others = [fallback({ models: [backup] }), retry({ maxRetries: 1 })]
  const { agent } = scripted(
    [{ stall: true }],
    side === 'outside' ? [timeout(), ...others] : [...others, timeout()],
  )
  expect((await finish(agent.run('hi'))).text).toBe('Fine.')
})

test('leaves no timer after an answer or an abort', async () => {
  await scripted(['Fine.'], [timeout({ totalSeconds: 9 })]).agent.run('hi')
  async function* stream() {
    yield { type: 'text', text: 'Half' }
    await never()
  }
  const agent = createAgent({ model: { id: 'deaf', stream }, middleware: [timeout({ totalSeconds: 9 })] })
  for await (const _ of agent.stream('hi')) break
  await vi.advanceTimersByTimeAsync(0)
  expect(vi.getTimerCount()).toBe(0)
})

test('placeOrder records an order, then times out: exactly one order', async () => {
  const execute = vi.fn(never)
  const { agent } = scripted(
    [calling('placeOrder'), 'Sorry.'],
    [retry(), timeout({ tools: ['placeOrder'] })],
    {
      tools: { placeOrder: tool(execute) },
    },
  )
  const { messages } = await finish(agent.run('hi'))
  expect(execute).toHaveBeenCalledOnce()
  expect(execute.mock.calls[0][1].signal.aborted).toBe(true)
  expect(messages[2]).toMatchObject({
    isError: true,
    content: expect.stringContaining('may still have taken effect'),
  })
})

test('counts neither a tool that is not named nor the wait for a person', async () => {
  const layers = [timeout({ tools: ['quick'] }), approval({ ask: () => after(600, true) })]
  const tools = { quick: tool(() => after(1, 'done')), slow: tool(() => after(600, 'done')) }
  const { agent } = scripted([calling('quick', 'slow'), 'Fine.'], layers, { tools })
  const { messages } = await finish(agent.run('hi'))
  expect([messages[2].content, messages[3].content]).toEqual(['done', 'done'])
})
