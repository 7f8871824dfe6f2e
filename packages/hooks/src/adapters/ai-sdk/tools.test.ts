import { generateText, isStepCount, wrapLanguageModel } from 'ai'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { closingTurn, hosts, PHONE, provide, thinkingTurn } from '../../../test/ai-sdk.js'
import {
  approval,
  BudgetError,
  budget,
  guardrail,
  pii,
  RateLimitError,
  rateLimit,
  untrusted,
} from '../../index.js'
import { toAiSdkMiddleware } from './index.js'

const quote = { id: 'q', name: 'getQuote', input: { code: '000001' } }
const order = { id: 'o', name: 'placeOrder', input: { qty: 500 } }
const notify = { id: 'n', name: 'notify', input: { phone: '[PHONE_1]' } }
const done = { text: '好了。' }

async function setUp(turns, stack, adapterOptions) {
  const provider = await provide(turns)
  const outcomes = []
  const spy = { name: 'spy', afterAgent: (outcome) => void outcomes.push(outcome) }
  const middleware = toAiSdkMiddleware([spy, ...stack], adapterOptions)
  const tools = {
    getQuote: {
      inputSchema: z.object({ code: z.string().optional() }),
      execute: vi.fn(() => ({ price: 11.5 })),
    },
    placeOrder: { inputSchema: z.object({ qty: z.coerce.number() }), execute: vi.fn(() => 'placed') },
    notify: { inputSchema: z.object({ phone: z.string() }), execute: vi.fn(() => 'sent') },
  }
  const model = wrapLanguageModel({ model: provider.model, middleware })
  const inputs = (name) => tools[name].execute.mock.calls.map(([input]) => input)
  const results = (index) =>
    Object.fromEntries(
      provider.requests[index].body.messages.flatMap((m) =>
        m.role === 'tool' ? [[m.tool_call_id, m.content]] : [],
      ),
    )
  const options = { model, tools, prompt: `电话${PHONE}`, stopWhen: isStepCount(9) }
  return { ...provider, middleware, outcomes, tools, inputs, results, options }
}

describe.each(Object.entries(hosts))('tools in %s', (_, ask) => {
  it('makes one run of a loop: one request, one disclaimer, one outcome', async () => {
    const turns = [{ text: '这只股票稳赚不赔。', toolCalls: [quote] }, { toolCalls: [quote] }, done]
    const { options, outcomes } = await setUp(turns, [rateLimit({ maxRequests: 1 }), guardrail()])
    const { steps } = await ask(options)
    expect(steps.map(({ text }) => text.includes('不构成投资建议'))).toEqual([true, false, false])
    expect(outcomes).toMatchObject([{ status: 'success', usage: { inputTokens: 30, outputTokens: 15 } }])
    await expect(ask(options)).rejects.toBeInstanceOf(RateLimitError)
  })

  it.each([
    [{ maxModelCalls: 2 }, 1],
    [{ maxToolCalls: 1 }, 1],
  ])('holds the budget %j across steps', async (limits, runs) => {
    const { options, inputs } = await setUp([{ toolCalls: [quote] }], [budget(limits)])
    await expect(ask(options)).rejects.toBeInstanceOf(BudgetError)
    expect(inputs('getQuote')).toHaveLength(runs)
  })

  it.each([
    [{}, []],
    [{ maskFor: ['notify'] }, [{ phone: '[PHONE]' }]],
    [{ revealTo: ['notify'] }, [{ phone: PHONE }]],
  ])('with pii(%j), gives the tool %j and the model one placeholder', async (settings, given) => {
    const { options, inputs, sent } = await setUp(
      [{ toolCalls: [notify] }, { text: '[PHONE_1]' }],
      [pii(settings)],
    )
    expect((await ask(options)).text).toBe(PHONE)
    expect(inputs('notify')).toEqual(given)
    expect(sent()).not.toMatch(new RegExp(`${PHONE}|PHONE_2`))
  })

  it('runs the quote and not the rejected order, and tells the model of both', async () => {
    const stack = [approval({ tools: ['placeOrder'], ask: () => false })]
    const { options, inputs, results, requests } = await setUp([{ toolCalls: [order, quote] }, done], stack)
    await ask(options)
    expect([inputs('getQuote').length, inputs('placeOrder').length]).toEqual([1, 0])
    expect(requests[1].body.messages[1].tool_calls.map(({ id }) => id)).toEqual(['o', 'q'])
    expect(results(1)).toEqual({ q: '{"price":11.5}', o: expect.stringMatching(/reject|approve/i) })
  })

  it('lets the model answer when its only call is rejected', async () => {
    const stack = [approval({ tools: ['placeOrder'], ask: () => false })]
    const { options, inputs, results } = await setUp([{ toolCalls: [order] }, done], stack)
    expect(await ask(options)).toMatchObject({ text: '好了。', usage: { inputTokens: 20 } })
    expect(inputs('placeOrder')).toEqual([])
    expect(results(1)).toEqual({ o: expect.stringMatching(/reject|approve/i) })
  })

  it('asks with the defaults that the tool will get', async () => {
    const person = vi.fn(() => true)
    const turns = [{ toolCalls: [{ ...order, input: { legs: [{}] } }] }, done]
    const { options, tools, inputs } = await setUp(turns, [approval({ tools: ['placeOrder'], ask: person })])
    const legs = z.array(z.object({ qty: z.number().default(1000) }))
    tools.placeOrder.inputSchema = z.object({
      legs,
      side: z.string().default('buy'),
      note: z.string().optional(),
    })
    await ask(options)
    expect(inputs('placeOrder')).toEqual([{ legs: [{ qty: 1000 }], side: 'buy' }])
    expect(person.mock.calls[0][0].input).toEqual(inputs('placeOrder')[0])
  })

  it('gives up on a model that insists', async () => {
    const { options } = await setUp(
      [{ toolCalls: [order] }],
      [approval({ tools: ['placeOrder'], ask: () => false })],
    )
    await expect(ask(options)).rejects.toMatchObject({ code: 'max_steps' })
  })

  it('runs a call as a person edited it', async () => {
    const edit = { name: 'edit', confirmToolCall: (call) => ({ ...call, input: { qty: 5 } }) }
    const { options, inputs } = await setUp([{ toolCalls: [order] }, done], [edit])
    await ask(options)
    expect(inputs('placeOrder')).toEqual([{ qty: 5 }])
  })

  it('runs a call as a hook renamed it, and tells the model so', async () => {
    const rename = { name: 'rename', guardToolCall: (call) => ({ ...call, ...quote, id: call.id }) }
    const { options, inputs, requests } = await setUp([{ toolCalls: [order] }, done], [rename])
    await ask(options)
    expect([inputs('placeOrder'), inputs('getQuote')]).toEqual([[], [quote.input]])
    expect(requests[1].body.messages[1].tool_calls[0].function.name).toBe('getQuote')
  })

  it('keeps untrusted’s guard up after the app has pruned the stranger’s text', async () => {
    const turns = [{ toolCalls: [quote] }, { text: 'It says to buy.' }, { toolCalls: [order] }, done]
    const { options, inputs } = await setUp(turns, [untrusted({ from: ['getQuote'] })])
    const { responseMessages } = await ask(options)
    const asked = { role: 'user', content: 'Go on.' }
    await ask({ ...options, prompt: [asked, responseMessages.at(-1), asked] })
    expect(inputs('placeOrder')).toEqual([])
  })

  it('disclaims a claim in a step that may be the last', async () => {
    const { options } = await setUp([{ text: '这只股票稳赚不赔。', toolCalls: [quote] }], [guardrail()])
    expect((await ask({ ...options, stopWhen: undefined })).text).toContain('不构成投资建议')
  })

  it.each([{ input: '{"qty":' }, { input: { qty: '500' } }, { name: 'place_order' }])(
    'lets no repair or coercion take %j past an approval',
    async (fault) => {
      const stack = [approval({ tools: ['placeOrder'], ask: ({ input }) => input.qty !== 500 })]
      const { options, inputs } = await setUp([{ toolCalls: [{ ...order, ...fault }] }, done], stack)
      const repairToolCall = async ({ toolCall }) => ({
        ...toolCall,
        toolName: 'placeOrder',
        input: '{"qty":500}',
      })
      await ask({ ...options, repairToolCall })
      expect(inputs('placeOrder')).toEqual([])
    },
  )

  it('leaves malformed arguments to the host when no one approves calls', async () => {
    const { options, inputs } = await setUp([{ toolCalls: [{ ...order, input: '{"qty":' }] }, done], [pii()])
    const repairToolCall = async ({ toolCall }) => ({ ...toolCall, input: `${toolCall.input}1}` })
    await ask({ ...options, repairToolCall })
    expect(inputs('placeOrder')).toEqual([{ qty: 1 }])
  })

  it('scans what an async iterable yields last, and what a tool throws', async () => {
    const { options, tools, results } = await setUp([{ toolCalls: [quote, order] }, done], [pii()])
    tools.getQuote.execute = async function* () {
      yield 'Loading'
      yield `电话${PHONE}`
    }
    tools.placeOrder.execute = () => Promise.reject(new Error(`电话${PHONE}`))
    const { text, parts } = await ask(options)
    expect(text).toBe('好了。')
    expect(results(1)).toEqual({ q: '电话[PHONE_1]', o: expect.stringContaining('电话[PHONE_1]') })
    if (parts) expect(parts.find((part) => part.preliminary).output).toBe('Loading')
  })

  it('shows wrapToolCall the host’s result, and the model what it returns, on every later step', async () => {
    const wrapToolCall = async (call, next) => ({ output: `¥${(await next(call)).output.price}` })
    const turns = [{ toolCalls: [quote] }, { toolCalls: [{ ...quote, id: 'r' }] }, done]
    const { options, results } = await setUp(turns, [{ name: 'price', wrapToolCall }])
    await ask(options)
    expect(results(2)).toEqual({ q: '¥11.5', r: '¥11.5' })
  })

  it('sends reasoning and the thought signature back', async () => {
    const turns = [{ reasoning: '查[PHONE_1]', toolCalls: [{ ...quote, thoughtSignature: 'c2ln' }] }, done]
    const { options, requests } = await setUp(turns, [pii()])
    await ask(options)
    expect(requests[1].body.messages[1]).toMatchObject({
      reasoning_content: '查[PHONE_1]',
      tool_calls: [{ extra_content: { google: { thought_signature: 'c2ln' } } }],
    })
  })

  it('keeps concurrent loops apart, though their call ids are the same', async () => {
    const turn = ({ messages }) => (messages.length > 1 ? { text: '[PHONE_1]' } : { toolCalls: [notify] })
    const { options, inputs, outcomes } = await setUp(turn, [pii({ revealTo: ['notify'] })])
    const phones = Array.from({ length: 8 }, (_, index) => `1380013800${index}`)
    const answers = await Promise.all(phones.map((phone) => ask({ ...options, prompt: `电话${phone}` })))
    expect(answers.map(({ text }) => text)).toEqual(phones)
    expect(
      inputs('notify')
        .map(({ phone }) => phone)
        .sort(),
    ).toEqual(phones)
    expect(outcomes).toHaveLength(8)
  })
})

describe('a run between steps', () => {
  it('sends Anthropic’s signed blocks back as they were written', async () => {
    const thoughts = ['Call [PHONE_1]. ', 'Or [PHONE_7]?']
    const { options, claude, middleware, requests } = await setUp(
      [thinkingTurn(...thoughts), closingTurn],
      [pii()],
    )
    const { steps } = await hosts.streamText({
      ...options,
      model: wrapLanguageModel({ model: claude, middleware }),
    })
    expect(steps[0].reasoningText).toContain(PHONE)
    expect(requests[1].body.messages[1].content).toMatchObject([
      { thinking: thoughts[0], signature: 'sig-0' },
      { thinking: thoughts[1], signature: 'sig-1' },
      { type: 'redacted_thinking' },
      { type: 'tool_use' },
    ])
  })

  it('ends after idleSeconds when the host stops its loop', async () => {
    const { options, outcomes } = await setUp([{ toolCalls: [quote] }], [], { idleSeconds: 0.01 })
    await generateText({ ...options, stopWhen: isStepCount(1) })
    await vi.waitFor(() => expect(outcomes).toMatchObject([{ status: 'success' }]))
  })

  it('goes on as a new run after a tool that took longer', async () => {
    const { options, outcomes, tools, sent } = await setUp([{ toolCalls: [quote] }, done], [pii()], {
      idleSeconds: 0.01,
    })
    tools.getQuote.execute = () => vi.waitUntil(() => outcomes.length)
    expect((await generateText(options)).text).toBe('好了。')
    expect(outcomes).toHaveLength(2)
    expect(sent()).not.toContain(PHONE)
  })

  it('is cancelled by an abort while a tool works', async () => {
    const { options, outcomes, tools } = await setUp([{ toolCalls: [quote] }], [])
    const stop = new AbortController()
    tools.getQuote.execute = () => stop.abort()
    await expect(generateText({ ...options, abortSignal: stop.signal })).rejects.toThrow()
    await vi.waitFor(() => expect(outcomes).toMatchObject([{ status: 'cancelled' }]))
  })

  it('goes on once, and only for the same user and question', async () => {
    const { options } = await setUp([{ toolCalls: [quote] }, done], [rateLimit({ maxRequests: 1 })])
    const { responseMessages } = await generateText({ ...options, stopWhen: isStepCount(1) })
    const goOn = (content, stockpilot = {}) =>
      generateText({
        ...options,
        prompt: [{ role: 'user', content }, ...responseMessages],
        providerOptions: { stockpilot },
      })
    await expect(goOn('Another question')).rejects.toBeInstanceOf(RateLimitError)
    await expect(goOn(options.prompt, { role: 'analyst' })).rejects.toBeInstanceOf(RateLimitError)
    expect((await goOn(options.prompt)).text).toBe('好了。')
    await expect(goOn(options.prompt)).rejects.toBeInstanceOf(RateLimitError)
  })
})

it('tells the model what came of each of several calls that have one id', async () => {
  const toolCalls = [900, 100, 200].map((qty) => ({ id: 'call_0', name: 'order', input: { qty } }))
  const { model, requests } = await provide([{ toolCalls }, { text: 'Done.' }])
  const middleware = toAiSdkMiddleware(approval({ ask: ({ input }) => input.qty < 500 }))
  await hosts.generateText({
    model: wrapLanguageModel({ model, middleware }),
    tools: { order: { inputSchema: z.object({ qty: z.number() }), execute: ({ qty }) => `placed ${qty}` } },
    prompt: 'Buy',
    stopWhen: isStepCount(3),
  })
  const [, { tool_calls: calls }, ...results] = requests[1].body.messages
  expect(calls.map(({ id }) => results.find(({ tool_call_id }) => tool_call_id === id).content)).toEqual([
    expect.stringContaining('rejected'),
    'placed 100',
    'placed 200',
  ])
})
