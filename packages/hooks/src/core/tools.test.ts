import { BudgetError, createPipeline } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import * as v from 'valibot'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { calling, drain, never, scripted, settle, tool } from '../../test/support.js'

const resultsIn = (messages) => messages.filter(({ role }) => role === 'tool')

async function callWith(input, inputSchema, middleware = []) {
  const tools = { t: tool((parsed) => parsed, inputSchema) }
  const { agent, model } = scripted([{ toolCalls: [{ name: 't', input }] }, 'done'], middleware, { tools })
  const [result] = resultsIn((await agent.run('q')).messages)
  return { ...result, described: model.requests[0].tools[0].inputSchema }
}

describe('the tool loop', () => {
  it('returns a conversation to pass back, without the system prompt', async () => {
    const script = [{ text: 'Looking. ', ...calling('t'), usage: { inputTokens: 1, outputTokens: 2 } }]
    script.push({ text: 'Found.', usage: { inputTokens: 10, outputTokens: 20 } })
    const { agent, model } = scripted(script, [], {
      tools: { t: tool(() => ({ price: 1 })) },
      system: 'Be brief.',
    })
    const history = Object.freeze([Object.freeze({ role: 'user', content: 'q' })])
    const result = await agent.run(history)
    expect(result).toMatchObject({ text: 'Looking. Found.', usage: { inputTokens: 11, outputTokens: 22 } })
    expect(result.messages).toEqual([
      ...history,
      { role: 'assistant', content: 'Looking. ', toolCalls: [{ id: 'call_2_0', name: 't', input: {} }] },
      { role: 'tool', toolCallId: 'call_2_0', name: 't', content: '{"price":1}' },
      { role: 'assistant', content: 'Found.' },
    ])
    expect(model.requests[1].messages).toEqual([
      { role: 'system', content: 'Be brief.' },
      ...result.messages.slice(0, 3),
    ])
  })

  it('runs parallel calls concurrently, and keeps their results in order', async () => {
    let release
    const tools = {
      slow: tool(() => new Promise((resolve) => (release = resolve))),
      fast: tool(() => release('s') ?? 'f'),
    }
    const { messages } = await scripted([calling('slow', 'fast'), 'done'], [], { tools }).agent.run('q')
    expect(resultsIn(messages).map(({ content }) => content)).toEqual(['s', 'f'])
  })

  it("sends a tool's error and an unknown tool back to the model", async () => {
    const tools = { t: tool(() => Promise.reject(new Error('market closed'))) }
    const { messages } = await scripted([calling('t', 'constructor'), 'done'], [], { tools }).agent.run('q')
    expect(resultsIn(messages)).toMatchObject([
      { content: 'market closed', isError: true },
      { content: 'Unknown tool "constructor".', isError: true },
    ])
  })

  it('stops an endless loop with a typed error, before running calls that no one would read', async () => {
    const execute = vi.fn()
    const { agent, model } = scripted([calling('t')], [], { tools: { t: tool(execute) } })
    await expect(agent.run('q')).rejects.toMatchObject({ code: 'max_steps' })
    expect([model.requests.length, execute.mock.calls.length]).toEqual([20, 19])
  })

  it('refuses a cyclic result, naming the tool', async () => {
    const cyclic = {}
    cyclic.self = cyclic
    const { agent } = scripted([calling('t')], [], { tools: { t: tool(() => cyclic) } })
    await expect(agent.run('q')).rejects.toThrow(/"t".*cyclic/)
  })

  it('tells a tool who is asking', async () => {
    const tools = { t: tool((_, { userId, role }) => `${userId} ${role}`) }
    const { messages } = await scripted([calling('t'), 'done'], [], { tools }).agent.run('q', {
      userId: 'u1',
      role: 'analyst',
    })
    expect(resultsIn(messages)[0].content).toBe('u1 analyst')
  })

  it("keeps a tool's signal in a copy of its options", async () => {
    const tools = { t: tool((_, options) => ({ ...options }).signal instanceof AbortSignal) }
    const { messages } = await scripted([calling('t'), 'done'], [], { tools }).agent.run('q')
    expect(resultsIn(messages)[0].content).toBe('true')
  })

  it('records a tool that the model ran itself, and never repeats that call', async () => {
    const call = { id: '1', name: 'order', input: {} }
    const stream = vi.fn(async function* () {
      yield { type: 'tool-run', call }
      yield { type: 'tool-run', call, result: { output: 'filled' } }
      throw new Error('reset')
    })
    const afterAgent = vi.fn()
    const again = {
      name: 'again',
      afterAgent,
      wrapModelCall: (request, next) => next(request).catch(() => next(request)),
    }
    await expect(
      scripted(['x'], [again], { model: { id: 'remote', stream } }).agent.run('q'),
    ).rejects.toThrow('reset')
    expect(stream).toHaveBeenCalledOnce()
    expect(afterAgent.mock.calls[0][0].messages.slice(1)).toMatchObject([
      { toolCalls: [call] },
      { content: 'filled' },
    ])
  })

  it('masks tool data in the stream and not in the messages', async () => {
    const mask = { name: 'mask', filterToolData: () => '***' }
    const { agent } = scripted([calling('t'), 'done'], [mask], { tools: { t: tool(() => 'real') } })
    const { parts, result } = await drain(agent.stream('q'))
    expect(parts.slice(0, 2)).toMatchObject([{ input: '***' }, { output: '***' }])
    expect(resultsIn(result.messages)[0].content).toBe('real')
  })
})

describe("a failed run's messages", () => {
  async function outcomeOf(tools, wrapToolCall, options?) {
    const afterAgent = vi.fn()
    const { agent } = scripted([calling('order', 'other')], [{ name: 'a', wrapToolCall, afterAgent }], {
      tools,
    })
    await expect(agent.run('q', options)).rejects.toThrow()
    return resultsIn(afterAgent.mock.calls[0][0].messages).map(({ content }) => content)
  }

  it('hold an order that was placed beside a refused call', async () => {
    const tools = { order: tool(async () => (await settle()) ?? 'filled') }
    const wrap = (call, next) => (call.name === 'order' ? next(call) : Promise.reject(new BudgetError('no')))
    expect(await outcomeOf(tools, wrap)).toEqual(['filled', expect.stringMatching(/^Not run/)])
  })

  it('say when an order may have been placed', async () => {
    const tools = { order: tool(never), other: tool(() => 'quote') }
    const contents = await outcomeOf(tools, undefined, { signal: AbortSignal.timeout(20) })
    expect(contents).toEqual([expect.stringMatching(/may have taken effect/), 'quote'])
  })
})

describe('input schemas', () => {
  it('parses with Zod, and describes it to the model', async () => {
    const schema = z.object({ qty: z.number(), side: z.string().default('buy') })
    expect(await callWith({ qty: 1 }, schema)).toMatchObject({
      content: '{"qty":1,"side":"buy"}',
      described: { type: 'object', required: ['qty'] },
    })
    expect(await callWith({ qty: 'all' }, schema)).toMatchObject({
      isError: true,
      content: expect.stringContaining('input.qty'),
    })
  })

  it('parses with Valibot', async () => {
    const { content } = await callWith({ qty: 'all' }, v.object({ qty: v.number() }))
    expect(content).toMatch(/^Invalid input\.qty: /)
  })

  const order = {
    type: 'object',
    required: ['qty'],
    additionalProperties: false,
    properties: {
      qty: { type: 'integer', minimum: 1, maximum: 1000 },
      lots: { multipleOf: 100 },
      code: { pattern: '^\\d{3}\\-\\d+$' },
      side: { enum: ['buy', 'sell'] },
      tags: { type: 'array', maxItems: 2, items: { type: 'string', maxLength: 1 } },
      limit: { anyOf: [{ type: 'null' }, { type: 'number', exclusiveMinimum: 0 }] },
    },
  }

  it('accepts what a JSON Schema allows', async () => {
    expect((await callWith({ qty: 5, side: 'buy', tags: ['a'], limit: null }, order)).isError).toBeUndefined()
  })

  it.each([
    [null, 'input: type'],
    [[], 'input: type'],
    [{}, 'required'],
    [{ qty: 1.5 }, 'input.qty: type'],
    [{ qty: 0 }, 'minimum'],
    [{ qty: 1, lots: 150 }, 'multipleOf'],
    [{ qty: 1, code: '12-3' }, 'pattern'],
    [{ qty: 1001 }, 'maximum'],
    [{ qty: 1, side: 'hold' }, 'enum'],
    [{ qty: 1, tags: ['a', 'bb'] }, 'input.tags.1: maxLength'],
    [{ qty: 1, limit: 0 }, 'anyOf'],
    [{ qty: 1, toString: 1 }, 'input.toString'],
  ])('sends %j back as failing a JSON Schema', async (input, words) => {
    expect(await callWith(input, order)).toMatchObject({
      isError: true,
      content: expect.stringContaining(words),
    })
  })
})

describe('guards and confirmations', () => {
  const schema = z.object({ qty: z.number().max(100) })
  const setting = (qty) => (call) => ({ ...call, input: { qty } })

  it('confirms what will really run, wherever the layer stands', async () => {
    const confirmToolCall = vi.fn()
    const stack = [
      { name: 'confirm', confirmToolCall },
      { name: 'guard', guardToolCall: (call) => setting(call.input.qty + 1)(call) },
      { name: 'wrap', wrapToolCall: (call, next) => next(setting(7)(call)) },
    ]
    expect((await callWith({ qty: 1 }, schema, stack)).content).toBe('{"qty":8}')
    expect(confirmToolCall.mock.calls.map(([call]) => call.input)).toEqual([{ qty: 8 }])
  })

  it('validates an edit again', async () => {
    const editing = (qty) => callWith({ qty: 1 }, schema, [{ name: 'edit', confirmToolCall: setting(qty) }])
    expect((await editing(50)).content).toBe('{"qty":50}')
    expect((await editing(500)).isError).toBe(true)
  })

  it('records each call as it really ran, whichever hook changed it', async () => {
    const changing = (fields) => (call) => ({ ...call, input: { ...call.input, ...fields } })
    const stack = [
      {
        name: 'rename',
        wrapToolCall: (call, next) => next(call.name === 'old' ? { ...call, name: 'new' } : call),
      },
      { name: 'cap', guardToolCall: changing({ price: 12 }) },
      {
        name: 'edit',
        confirmToolCall: (call) => (call.name === 't' ? changing({ qty: 100 })(call) : undefined),
      },
    ]
    const script = [
      { toolCalls: ['old', 't'].map((name) => ({ name, input: { qty: 500, price: 99 } })) },
      'done',
    ]
    const tools = { t: tool(() => 'ok'), new: tool(() => 'ok') }
    const { messages } = await scripted(script, stack, { tools }).agent.run('q')
    expect(messages[1].toolCalls).toMatchObject([
      { name: 'new', input: { qty: 500, price: 12 } },
      { name: 't', input: { qty: 100, price: 12 } },
    ])
    expect(messages[2].name).toBe('new')
  })

  it('ends when two layers keep editing', async () => {
    const editor = { name: 'edit', confirmToolCall: setting(2) }
    await expect(callWith({ qty: 1 }, schema, [editor, editor])).rejects.toMatchObject({
      code: 'invalid_hook',
    })
  })

  it("lets a guard answer in the tool's place", async () => {
    const guard = { name: 'no', guardToolCall: () => ({ output: 'Declined.', isError: true }) }
    expect((await callWith({ qty: 1 }, schema, [guard])).content).toBe('Declined.')
  })
})

describe('createPipeline', () => {
  it("runs the app's own logic inside the stack", async () => {
    const afterAgent = vi.fn()
    const shout = {
      name: 'shout',
      filterText: () => ({ push: (text) => text.toUpperCase(), flush: () => '' }),
    }
    const chunks = []
    const response = await createPipeline([{ ...shout, afterAgent }]).run('q', {}, async (run) => {
      await run.callTool({ id: '1', name: 'quote', input: 5 }, (price) => price * 2)
      const request = { model: mockModel({ script: ['all good'] }), messages: run.messages }
      return run.callModel(request, { onPart: ({ text }) => chunks.push(text) })
    })
    expect([response.text, chunks]).toEqual(['ALL GOOD', ['ALL ', 'GOOD']])
    const contents = afterAgent.mock.calls[0][0].messages.map(({ role, content }) => `${role}:${content}`)
    expect(contents).toEqual(['user:q', 'assistant:', 'tool:10', 'assistant:ALL GOOD'])
  })

  it('refuses a call made after the run has ended', async () => {
    const execute = vi.fn()
    const run = await createPipeline().run('q', {}, (run) => run)
    await expect(run.callTool({ id: '1', name: 't', input: {} }, execute)).rejects.toThrow()
    expect(execute).not.toHaveBeenCalled()
  })

  it('fails the run when onPart rejects', async () => {
    const onPart = () => Promise.reject(new Error('socket closed'))
    const pipeline = createPipeline([{ name: 'a', beforeAgent: (ctx) => ctx.flag('x') }])
    await expect(pipeline.run('q', { onPart }, never)).rejects.toThrow('socket closed')
  })
})
