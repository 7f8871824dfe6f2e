import { audit, guardrail, OutputError, pii, rateLimit, when } from '@stockpilot/hooks'
import { createChat } from '@stockpilot/hooks/chat'
import { mockModel } from '@stockpilot/hooks/mock'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { caught, connect, ENDPOINT, user } from '../../../test/http.js'
import { calling, tool } from '../../../test/support.js'

const playing = (...script) => mockModel({ script })
const streaming = (...parts) => ({
  id: 'parts',
  async *stream() {
    yield* parts
  },
})

function spy() {
  const runs = []
  const beforeAgent = ({ runId, parentRunId, question, context }) =>
    void runs.push({ runId, parentRunId, question, context })
  return { runs, layer: { name: 'spy', beforeAgent } }
}

it("context from both sides reaches the model once, guarded, and stays out of the chat's messages", async () => {
  const { runs, layer } = spy()
  const context = ({ question, userId }) => [`Found for ${userId}: ${question}`]
  const { agent, model, wire } = connect(
    { model: playing('Fine.'), context, middleware: [layer] },
    { middleware: [pii()] },
  )
  const chat = createChat(agent)
  await chat.send('hi', { context: ['Call 13800138000'] })
  await chat.send('again')
  expect(runs).toMatchObject([
    { question: 'hi', context: ['Found for mei: hi', 'Call [PHONE_1]'] },
    { question: 'again', context: ['Found for mei: again'] },
  ])
  expect(model.requests[0].messages).toHaveLength(3)
  expect(JSON.stringify([wire, chat.getState().messages])).not.toContain('13800138000')
})

describe('output', () => {
  const output = z.object({ price: z.number() })

  it("in the browser asks the server's model for JSON, and the disclaimer comes once, apart", async () => {
    const { agent, model } = connect(
      { model: playing('{"price":12.35}'), middleware: [guardrail()] },
      { middleware: [guardrail()] },
    )
    const chat = createChat(agent, { output })
    await chat.send('平安银行明天会涨吗？给我一个确定的买点')
    const { object, appended, finishReason } = chat.getState()
    expect(model.requests[0].responseFormat).toMatchObject({ type: 'json', schema: { required: ['price'] } })
    expect([object, finishReason]).toEqual([{ price: 12.35 }, 'stop'])
    expect(appended.match(/仅供研究参考|For research only/g)).toHaveLength(1)
  })

  it('asks once more without ordering twice', async () => {
    const execute = vi.fn(() => 'Placed.')
    const script = ({ messages }) =>
      !messages.some(({ role }) => role === 'tool')
        ? calling('order')
        : messages.at(-1).role === 'tool'
          ? 'Done!'
          : '{"price":1}'
    const { agent } = connect({ model: mockModel({ script }), tools: { order: tool(execute) } })
    expect((await agent.run('buy', { output })).object).toEqual({ price: 1 })
    expect(execute).toHaveBeenCalledOnce()
  })

  it("on the server wins over the browser's format, and fails with its own class and none of the answer", async () => {
    const { agent, model, wire } = connect({ model: playing('{"price":"secret"}'), output })
    const error = await caught(agent.run('hi', { output: z.object({ other: z.string() }) }))
    expect(error).toBeInstanceOf(OutputError)
    expect(model.requests.map(({ responseFormat }) => responseFormat.schema.required)).toEqual([
      ['price'],
      ['price'],
    ])
    expect(wire.received).not.toContain('secret')
  })
})

it('a cut answer says so, and cached tokens cross', async () => {
  const usage = { inputTokens: 90, outputTokens: 4, cachedInputTokens: 64 }
  const { agent } = connect({
    model: streaming({ type: 'text', text: 'Half' }, { type: 'finish', reason: 'length', usage }),
  })
  expect(await agent.run('hi')).toMatchObject({ finishReason: 'length', flags: ['answer_incomplete'], usage })
})

it("a model that stops with an error fails the browser's run", async () => {
  const { agent } = connect({
    model: streaming({ type: 'text', text: 'Half' }, { type: 'finish', reason: 'error' }),
  })
  expect((await caught(agent.run('hi'))).code).toBe('model_interrupted')
})

it('the mark of an untrusted answer comes back with it', async () => {
  const mark = { name: 'mark', afterModel: (response) => ({ ...response, isUntrusted: true }) }
  const { agent, model } = connect({ model: playing('Fine.'), middleware: [mark] })
  await agent.run([...(await agent.run('hi')).messages, user('and?')])
  expect(model.requests[1].messages[1].isUntrusted).toBe(true)
})

it("the server's run names the browser's, and takes no text for an id", async () => {
  const { runs, layer } = spy()
  const { agent, post } = connect({ middleware: [layer] })
  expect((await agent.run('hi')).runId).toBe(runs[0].parentRunId)
  const response = await post(
    JSON.stringify({ version: 1, messages: [user('hi')], runId: 'call 13800138000' }),
  )
  expect(response.status).toBe(400)
})

it('a forced tool is forced once, though its result comes in a later request', async () => {
  const dial = tool(() => 'Ringing.')
  const { agent, model } = connect(
    {
      model: playing(calling('dial'), 'Done.'),
      browserTools: { dial },
      settings: { toolChoice: 'required' },
    },
    { tools: { dial } },
  )
  await agent.run('call')
  expect(model.requests.map(({ toolChoice }) => toolChoice)).toEqual(['required', 'auto'])
  expect(() => connect({ settings: { temprature: 0 } })).toThrow('temprature')
})

describe('a rate limit', () => {
  const once = () => rateLimit({ maxRequests: 1 })

  it.each([
    ['in the stack', once],
    ['that goes by the caller', () => when(({ userId }) => userId === 'mei', once())],
  ])('%s refuses a request before its body is read, and the run is on record', async (_, limit) => {
    const [context, sink] = [vi.fn(() => []), vi.fn()]
    const { post, handler } = connect({ context, middleware: [audit({ sink }), limit()] })
    await (await post([user('hi')])).text()
    const request = new Request(ENDPOINT, { method: 'POST', body: '{}' })
    const { status, headers } = await handler(request)
    expect([status, headers.get('retry-after'), request.bodyUsed]).toEqual([429, '60', false])
    expect(context).toHaveBeenCalledOnce()
    expect(sink.mock.calls.map(([record]) => record.status)).toEqual(['success', 'refused'])
  })

  it('counts a bad request too', async () => {
    const { post } = connect({ middleware: [once()] })
    expect([(await post('not JSON')).status, (await post('not JSON')).status]).toEqual([400, 429])
  })

  it('that goes by the question waits for it', async () => {
    const { post } = connect({ middleware: [when(({ question }) => question !== 'help', once())] })
    const statuses = []
    for (const question of ['a', 'help', 'b']) statuses.push((await post([user(question)])).status)
    expect(statuses).toEqual([200, 200, 429])
  })
})
