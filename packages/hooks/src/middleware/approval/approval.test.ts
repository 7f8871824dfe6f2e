import { approval, createPipeline } from '@stockpilot/hooks'
import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { scripted, settle, tool } from '../../../test/support.js'

const overHundred = { name: 'placeOrder', argument: 'qty', operator: '>', value: 100 }
const schema = v.object({ qty: v.pipe(v.number(), v.minValue(1)), side: v.optional(v.string(), 'buy') })

function setUp(options, input, { inputSchema = undefined, inside = [] } = {}) {
  const orders = []
  const getQuote = vi.fn(() => 11.5)
  const toolCalls = [
    { name: 'getQuote', input: {} },
    { name: 'placeOrder', input },
  ]
  const { agent } = scripted(
    [{ toolCalls }, 'Done.'],
    [approval({ tools: ['placeOrder'], ...options }), ...inside],
    {
      tools: { getQuote: tool(getQuote), placeOrder: tool((order) => orders.push(order), inputSchema) },
    },
  )
  return { orders, getQuote, run: (more?) => agent.run('hi', more) }
}

test('the order rejected: the quote runs once, the order never, and both get a result', async () => {
  const { run, orders, getQuote } = setUp(
    { ask: () => ({ decision: 'reject', reason: 'Too dear.' }) },
    { qty: 1 },
  )
  const { messages } = await run()
  expect(getQuote).toHaveBeenCalledOnce()
  expect(orders).toEqual([])
  const [quote, order] = messages[1].toolCalls
  expect(messages.slice(2, 4)).toMatchObject([
    { toolCallId: quote.id, content: '11.5' },
    { toolCallId: order.id, isError: true, content: expect.stringContaining('Too dear.') },
  ])
})

test.each([
  [true, 1],
  [{ decision: 'approve' }, 1],
  ...[false, undefined, null, 'yes', 'no', 1, {}, { decision: 'edit' }].map((answer) => [answer, 0]),
])('the answer %j places %i orders', async (answer, placed) => {
  const { run, orders } = setUp({ ask: async () => answer }, { qty: 1 })
  await run()
  expect(orders).toHaveLength(placed)
})

test('an ask that throws is a no', async () => {
  const { run, orders } = setUp({ ask: () => Promise.reject(new Error('No dialog.')) }, { qty: 1 })
  expect((await run()).messages[3].content).toContain('could not be asked')
  expect(orders).toEqual([])
})

test('with no rules, every call is asked about', async () => {
  const ask = vi.fn(() => true)
  await setUp({ tools: undefined, ask }, { qty: 1 }).run()
  expect(ask).toHaveBeenCalledTimes(2)
})

const byFunction = ({ name, input }) => name === 'placeOrder' && input.qty > 100
const unclear = [{}, { qty: '1,000' }, { qty: null }, { qty: Number.NaN }]

test.each([
  ...[overHundred, byFunction].flatMap((rule) => [
    [rule, { qty: 100 }, false],
    [rule, { qty: 101 }, true],
    ...[null, [], '{"qty":'].map((input) => [rule, input, true]),
  ]),
  ...unclear.map((input) => [overHundred, input, true]),
  [{ ...overHundred, argument: 'order.qty' }, { order: { qty: 5 } }, false],
  [{ ...overHundred, argument: 'side', operator: '!=', value: 'buy' }, { side: 'sell' }, true],
  [() => JSON.parse('{'), { qty: 1 }, true],
  [async () => undefined, { qty: 1 }, true],
])('rule %o on %j asks: %s', async (rule, input, asks) => {
  const { run, orders } = setUp({ tools: [rule], ask: () => false }, input)
  await run()
  expect(orders).toHaveLength(asks ? 0 : 1)
})

test('shows what will really run, after inner layers and the schema', async () => {
  const ask = vi.fn(() => true)
  const lots = { name: 'lots', wrapToolCall: (call, next) => next({ ...call, input: { qty: 500 } }) }
  const { run, orders } = setUp(
    { tools: [overHundred], ask },
    { qty: 5 },
    { inputSchema: schema, inside: [lots] },
  )
  await run()
  expect(orders).toEqual([{ qty: 500, side: 'buy' }])
  expect(ask.mock.calls[0][0].input).toEqual(orders[0])
})

test.each([
  ['a valid edit runs', () => ({ decision: 'edit', input: { qty: 200 } }), [{ qty: 200, side: 'buy' }]],
  ['an invalid edit does not', () => ({ decision: 'edit', input: { qty: -1 } }), []],
  [
    'a change in place has no effect',
    ({ input }) => !!Object.assign(input, { qty: -1 }),
    [{ qty: 500, side: 'buy' }],
  ],
])('%s', async (_, ask, expected) => {
  const { run, orders } = setUp({ ask }, { qty: 500 }, { inputSchema: schema })
  await run()
  expect(orders).toEqual(expected)
})

test('a yes after an abort runs nothing, and the dialog is told', async () => {
  const controller = new AbortController()
  let told
  async function ask(_, { signal }) {
    controller.abort()
    told = signal.aborted
    return true
  }
  const { run, orders } = setUp({ ask }, { qty: 1 })
  await expect(run({ signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' })
  await settle()
  expect([orders, told]).toEqual([[], true])
})

test.each([
  [{ ask: 'yes' }, '"ask"'],
  [{ ask: () => true, tools: [{ ...overHundred, operator: 'above' }] }, '"tools.0'],
  [{ ask: () => true, tools: [{ ...overHundred, value: '100' }] }, '"tools.0'],
])('names a bad option in %j', (options, name) => {
  expect(() => approval(options)).toThrow(name)
})

test.each(['place_order', 'PlaceOrder ', { ...overHundred, name: 'place-order' }])(
  'the rule %j covers placeOrder',
  async (rule) => {
    const { run, orders, getQuote } = setUp({ tools: [rule], ask: () => false }, { qty: 500 })
    await run()
    expect(orders).toEqual([])
    expect(getQuote).toHaveBeenCalledOnce()
  },
)

const inLots = v.object({
  qty: v.pipe(
    v.number(),
    v.transform((lots) => lots * 100),
  ),
  note: v.string(),
})

test('a value that an edit leaves alone is not transformed twice', async () => {
  const ask = vi.fn(({ input }) => ({ decision: 'edit', input: { ...input, note: 'b' } }))
  const { run, orders } = setUp({ ask }, { qty: 1, note: 'a' }, { inputSchema: inLots })
  await run()
  expect(orders).toEqual([{ qty: 100, note: 'b' }])
  expect(ask).toHaveBeenCalledOnce()
})

test('an edit that the schema transforms is asked about again', async () => {
  const ask = vi
    .fn(() => false)
    .mockImplementationOnce(({ input }) => ({ decision: 'edit', input: { ...input, qty: 200 } }))
  const { run, orders } = setUp({ ask }, { qty: 1, note: 'a' }, { inputSchema: inLots })
  await run()
  expect(ask.mock.calls.map(([{ input }]) => input.qty)).toEqual([100, 20_000])
  expect(orders).toEqual([])
})

test('with no ask and nobody else to ask, the run fails before the model', async () => {
  const { run, getQuote } = setUp({}, { qty: 1 })
  await expect(run()).rejects.toThrow('"ask" is required')
  expect(getQuote).not.toHaveBeenCalled()
})

test.each(['placeOrders', 'placeOrdr', 'palceOrder', 'placeOrdar', { ...overHundred, name: 'place_orders' }])(
  'the slip %j is an error that names the tool',
  async (rule) => {
    const { run, orders } = setUp({ tools: [rule], ask: () => false }, { qty: 500 })
    await expect(run()).rejects.toThrow('Did you mean "placeOrder"?')
    expect(orders).toEqual([])
  },
)

test.each([[['closeAccount']], [['setQuote']], [['placeOrders', 'placeOrder']]])(
  'a shared stack may name tools that this agent lacks: %j',
  async (tools) => {
    expect((await setUp({ tools, ask: () => true }, { qty: 1 }).run()).text).toBe('Done.')
  },
)

test("a slip stops a call of the app's own, which no request listed", async () => {
  const execute = vi.fn()
  const pipeline = createPipeline([approval({ tools: ['placeOrders'], ask: () => true })])
  const running = pipeline.run('hi', {}, (run) =>
    run.callTool({ id: 'a', name: 'placeOrder', input: {} }, execute),
  )
  await expect(running).rejects.toThrow('Did you mean')
  expect(execute).not.toHaveBeenCalled()
})

test('two layers with different people each ask their own', async () => {
  const [trader, supervisor] = [vi.fn(() => true), vi.fn(() => false)]
  const inside = [approval({ tools: ['placeOrder'], ask: supervisor })]
  const { run, orders } = setUp({ ask: trader }, { qty: 1 }, { inside })
  await run()
  expect([trader.mock.calls.length, supervisor.mock.calls.length, orders]).toEqual([1, 1, []])
})

test('an edit that fails the schema comes back to the person, who may correct it', async () => {
  const ask = vi
    .fn()
    .mockReturnValueOnce({ decision: 'edit', input: { qty: 0 } })
    .mockReturnValueOnce(true)
    .mockReturnValueOnce({ decision: 'edit', input: { qty: 3 } })
  const { run, orders } = setUp({ ask }, { qty: 500 }, { inputSchema: schema })
  await run()
  const again = { input: { qty: 0 }, problem: expect.stringContaining('input.qty') }
  expect(ask.mock.calls.map(([request]) => request)).toMatchObject([{ input: { qty: 500 } }, again, again])
  expect(orders).toEqual([{ qty: 3, side: 'buy' }])
})

test.each([
  [{ decision: 'approve', approver: 'lin' }, 'lin'],
  [true, 'mei'],
])('notes who gave the answer %j', async (answer, approver) => {
  const afterAgent = vi.fn((_, { notes }) => notes.map(({ detail }) => detail))
  const inside = [{ name: 'record', witness: true, afterAgent }]
  await setUp({ ask: () => answer }, { qty: 1 }, { inside }).run({ userId: 'mei' })
  expect(afterAgent.mock.results[0].value).toContainEqual({
    code: 'approval.approved',
    tool: 'placeOrder',
    approver,
  })
})
