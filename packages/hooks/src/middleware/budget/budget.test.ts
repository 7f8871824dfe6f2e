import {
  BudgetError,
  budget,
  cache,
  createAgent,
  createPipeline,
  fallback,
  quota,
  retry,
} from '@stockpilot/hooks'
import { MockModelError, mockModel, mockPrices, mockTools } from '@stockpilot/hooks/mock'
import { expect, test, vi } from 'vitest'
import { notesOf } from '../../../test/notes.js'
import { calling, scripted, tool } from '../../../test/support.js'

const tools = { ping: tool(() => 'pong') }
const usage = { inputTokens: 400, outputTokens: 200 }
const down = { error: new MockModelError(503) }

test('stops a loop at 8 model calls, and the next run starts afresh', async () => {
  const model = mockModel({ behaviour: 'loops' })
  const agent = createAgent({ model, tools: mockTools, middleware: [budget()] })
  for (const calls of [8, 16]) {
    const error = await agent.run('AAPL?').catch((thrown) => thrown)
    expect(error).toBeInstanceOf(BudgetError)
    expect(error).toMatchObject({ httpStatus: 402, limit: 'maxModelCalls', layer: 'budget' })
    expect(model.requests).toHaveLength(calls)
  }
})

test('a batch of calls that would pass the limit is refused before any of it runs', async () => {
  const execute = vi.fn(async () => 'pong')
  const script = [calling('ping'), calling('ping', 'ping', 'ping')]
  const { agent } = scripted(script, [budget({ maxToolCalls: 3 })], { tools: { ping: tool(execute) } })
  await expect(agent.run('hi')).rejects.toMatchObject({
    limit: 'maxToolCalls',
    message: expect.stringContaining('None of the 3 calls'),
  })
  expect(execute).toHaveBeenCalledTimes(1)
})

test.each([
  [budget, { maxModelCalls: 2 }],
  [budget, { maxTokens: 1200 }],
  [quota, { maxModelCalls: 2 }],
  [quota, { maxTokens: 1200 }],
])('no tool runs whose result the model could not read: %#', async (layer, options) => {
  const execute = vi.fn(() => 'placed')
  const script = [calling('order'), calling('order', 'order')].map((turn) => ({ ...turn, usage }))
  const afterAgent = vi.fn()
  const stack = [{ name: 'record', afterAgent }, layer(options)]
  const { agent } = scripted(script, stack, { tools: { order: tool(execute) } })
  await expect(agent.run('hi')).rejects.toMatchObject({
    limit: Object.keys(options)[0],
    message: expect.stringContaining('were not run'),
  })
  expect(execute).toHaveBeenCalledTimes(1)
  const results = afterAgent.mock.calls[0][0].messages.filter(({ role }) => role === 'tool')
  expect(results.map(({ content }) => content)).toEqual(['placed', 'Not run.', 'Not run.'])
})

test.each([budget, quota])(
  'after the last call, an app may read its tool calls and make its own: %#',
  (layer) =>
    createPipeline([layer({ maxModelCalls: 1 })]).run('hi', {}, async (run) => {
      const model = mockModel({ script: [calling('classify')] })
      expect((await run.callModel({ model, messages: run.messages })).toolCalls).toHaveLength(1)
      expect(await run.callTool({ id: 'own', name: 'ping', input: {} }, tools.ping)).toEqual({
        output: 'pong',
      })
    }),
)

test('a batch that was admitted runs whole, though one of its calls is repeated', async () => {
  const execute = vi.fn().mockRejectedValueOnce(new Error('Down.')).mockResolvedValue('pong')
  const stack = [retry({ tools: ['ping'], baseDelayMs: 0 }), budget({ maxToolCalls: 2 })]
  const { agent } = scripted([calling('ping', 'ping'), 'Done.'], stack, { tools: { ping: tool(execute) } })
  expect((await agent.run('hi')).text).toBe('Done.')
})

test("counts the app's own calls", async () => {
  const calls = createPipeline([budget({ maxToolCalls: 1 })]).run('hi', {}, async (run) => {
    for (const _ of [1, 2]) await run.callTool({ id: 'own', name: 'ping', input: {} }, tools.ping)
  })
  await expect(calls).rejects.toMatchObject({ limit: 'maxToolCalls' })
})

test.each([
  [budget, { input: 10, cachedInput: 1, output: 20 }, 0.0021],
  [quota, { input: 10, cachedInput: 1, output: 20 }, 0.0021],
  [budget, { input: 10, output: 20 }, 0.0102],
])('charges cached input at its own price, if it has one: %#', async (layer, mock, cost) => {
  const cached = { inputTokens: 1000, cachedInputTokens: 900, outputTokens: 10 }
  const { agent } = scripted([{ text: 'Fine.', usage: cached }], [layer({ maxCost: 1, prices: { mock } })])
  const notes = notesOf(agent)
  await agent.run('hi')
  expect(notes.at(-1)).toMatchObject({ tokens: 1010, cost })
})

test('a table of prices is estimated at twice the tokens of prose of its length', async () => {
  const run = (text) =>
    scripted(['Fine.'], [budget({ maxTokens: 400 })]).agent.run(text.repeat(100).slice(0, 1000))
  await run('The market closed higher today. ')
  await expect(run('2024-03-01,11.42,11.58,96420000\n')).rejects.toMatchObject({ limit: 'maxTokens' })
})

test.each([
  ['maxTokens', { maxTokens: 1000 }],
  ['maxCost', { maxCost: 0.008, prices: mockPrices }],
])('stops at %s, by reported usage', async (limit, options) => {
  const { agent, model } = scripted([{ ...calling('ping'), usage }], [budget(options)], { tools })
  await expect(agent.run('hi')).rejects.toMatchObject({ limit })
  expect(model.requests).toHaveLength(2)
})

test('concurrent calls in one run reserve before they start', async () => {
  const model = mockModel({ script: ['Fine.'] })
  const calls = await createPipeline([budget({ maxTokens: 1000 })]).run('hi', {}, (run) => {
    const request = { model, messages: run.messages, maxOutputTokens: 300 }
    return Promise.allSettled(Array.from({ length: 10 }, () => run.callModel(request)))
  })
  expect(calls.filter((call) => call.status === 'fulfilled')).toHaveLength(3)
})

test('a call that fails before any output is rolled back', async () => {
  const { agent } = scripted([down, down, 'Fine.'], [retry({ baseDelayMs: 0 }), budget({ maxModelCalls: 1 })])
  expect((await agent.run('hi')).text).toBe('Fine.')
})

test.each([
  ['missing', { usage: null }],
  ['zero', { usage: { inputTokens: 0, outputTokens: 0 } }],
  ['not a number', { usage: { inputTokens: Number.NaN, outputTokens: -5 } }],
  ['lost with the stream', down],
])('usage that is %s is estimated', async (_, turn) => {
  const { agent } = scripted([{ text: '涨'.repeat(30), ...turn }], [budget()])
  const notes = notesOf(agent)
  await agent.run('平安银行').catch(() => {})
  expect(notes.at(-1)).toMatchObject({ code: 'budget.spent', calls: 1, tokens: 34 })
})

test('a cache hit is free', async () => {
  const { agent } = scripted(['Fine.'], [budget(), cache()])
  await agent.run('hi')
  const notes = notesOf(agent)
  await agent.run('hi')
  expect(notes.at(-1)).toMatchObject({ code: 'budget.spent', calls: 0, tokens: 0 })
})

test('charges the price of the model that answered', async () => {
  const backup = mockModel({ id: 'mock-backup', script: [{ text: 'Fine.', usage }] })
  const { agent } = scripted(
    [down],
    [budget({ maxCost: 1, prices: mockPrices }), fallback({ models: [backup] })],
  )
  const notes = notesOf(agent)
  await agent.run('hi')
  expect(notes.at(-1)).toMatchObject({ tokens: 600, cost: 0.0006, maxCost: 1 })
})

test.each(['unknown', 'constructor'])('a model with no price is never called: %s', async (id) => {
  const backup = mockModel({ id })
  const { agent } = scripted(
    [down],
    [budget({ maxCost: 1, prices: mockPrices }), fallback({ models: [backup] })],
  )
  await expect(agent.run('hi')).rejects.toThrow(`lacks the model "${id}"`)
  expect(backup.requests).toEqual([])
})

test('maxCost needs prices', () => {
  expect(() => budget({ maxCost: 1 })).toThrow('"maxCost" needs "prices"')
})
