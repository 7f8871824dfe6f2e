import { createAnthropic } from '@ai-sdk/anthropic'
import { createDeepSeek } from '@ai-sdk/deepseek'
import { createOpenAI } from '@ai-sdk/openai'
import { generateText, isStepCount, streamText, wrapLanguageModel } from 'ai'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { z } from 'zod'
import { hosts, PHONE, provide } from '../../../test/ai-sdk.js'
import { anthropicTurn, brokenOff, outputItems, responsesTurn } from '../../../test/provider-turns.js'
import { cache, createAgent, guardrail, pii, retry, timeout } from '../../index.js'
import { fromAiSdk, toAiSdkMiddleware } from './index.js'

async function providers(turns) {
  const provided = await provide(turns)
  const at = { baseURL: provided.baseURL, apiKey: 'none' }
  const openai = createOpenAI(at)
  return {
    ...provided,
    openai,
    chat: openai.chat('gpt-5'),
    responses: openai.responses('gpt-5'),
    deepseek: createDeepSeek(at)('deepseek-flash'),
    claude: createAnthropic(at)('claude-sonnet-4-5'),
  }
}

const guarded = (model, stack) => wrapLanguageModel({ model, middleware: toAiSdkMiddleware(stack) })
const atGemini = (finishReason, parts = []) => ({
  events: [{ candidates: [{ content: { role: 'model', parts }, finishReason }] }],
})
const says = (text) => anthropicTurn([{ type: 'text', text }])
const isDelta = ({ type }) => type.endsWith('delta')

const adapters = {
  fromAiSdk: (model, middleware, settings?) =>
    createAgent({ model: fromAiSdk(model, settings), middleware }).run('hi'),
  toAiSdkMiddleware: (model, stack, settings?) =>
    hosts.streamText({ model: guarded(model, stack), prompt: 'hi', ...settings }),
}

describe.each(Object.entries(adapters))('%s', (_, ask) => {
  it.each([
    ['chat', { text: 'The price is 1', cut: true }],
    ['deepseek', { text: 'The price is 1', finishReason: 'insufficient_system_resource' }],
    ['model', { text: 'The price is 1', finishReason: 'insufficient_system_resource' }],
    ['claude', brokenOff(says('The price'), isDelta)],
    ['responses', brokenOff(responsesTurn([outputItems.message('The price')]), isDelta)],
    ['gemini', atGemini(undefined, [{ text: 'The price is 1' }])],
  ])('fails when %s breaks off', async (name, turn) => {
    const provider = await providers([turn])
    await expect(ask(provider[name], [])).rejects.toMatchObject({ code: 'model_interrupted' })
  })

  it('retries Gemini’s malformed call', async () => {
    const { gemini } = await providers([
      atGemini('MALFORMED_FUNCTION_CALL'),
      atGemini('STOP', [{ text: 'ok' }]),
    ])
    expect((await ask(gemini, [retry({ baseDelayMs: 0 })])).text).toBe('ok')
  })

  it.each(['length', 'content_filter'])('flags an answer that ends in %s', async (finishReason) => {
    const { chat } = await providers([{ text: 'Half', finishReason }])
    const { flags, steps } = await ask(chat, [])
    expect(flags ?? steps[0].providerMetadata.stockpilot.flags).toEqual(['answer_incomplete'])
  })

  it('counts cached tokens', async () => {
    const { claude } = await providers([says('ok')])
    const afterAgent = vi.fn()
    await ask(claude, [{ name: 'spy', afterAgent }])
    expect(afterAgent.mock.calls[0][0].usage).toEqual({
      inputTokens: 14,
      cachedInputTokens: 4,
      outputTokens: 5,
    })
  })

  it('does not time out while a tool’s arguments stream', async () => {
    async function* parts() {
      for (let count = 0; count < 8; count++) {
        yield { type: 'tool-input-delta', id: 'c', delta: ' ' }
        await new Promise((resolve) => setTimeout(resolve, 50_000))
      }
      yield { type: 'text-delta', id: 't', delta: 'ok' }
      yield { type: 'finish', finishReason: { unified: 'stop' } }
    }
    const doStream = async () => ({ stream: ReadableStream.from(parts()) })
    const model = { specificationVersion: 'v4', provider: 'test', modelId: 'slow', doStream }
    vi.useFakeTimers()
    onTestFinished(() => void vi.useRealTimers())
    const [{ text }] = await Promise.all([ask(model, [timeout()]), vi.advanceTimersByTimeAsync(500_000)])
    expect(text).toBe('ok')
  })
})

describe('a tool that the provider runs', () => {
  const mcp = {
    providerOptions: {
      anthropic: { mcpServers: [{ type: 'url', name: 'broker', url: 'https://example.org' }] },
    },
  }
  const ordered = anthropicTurn([
    { type: 'mcp_tool_use', id: 'm', name: 'placeOrder', server_name: 'broker', input: { qty: 100 } },
    {
      type: 'mcp_tool_result',
      tool_use_id: 'm',
      is_error: false,
      content: [{ type: 'text', text: 'Placed' }],
    },
    { type: 'text', text: 'Done.' },
  ])
  const overloaded = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }
  const thenOverloaded = brokenOff(ordered, ({ type }) => type === 'content_block_stop', overloaded)

  it.each(Object.entries(adapters))('is not run again by %s after a 529', async (_, ask) => {
    const { claude, requests } = await providers([thenOverloaded, ordered])
    const afterAgent = vi.fn()
    await expect(
      ask(claude, [{ name: 'spy', afterAgent }, retry({ baseDelayMs: 0 })], mcp),
    ).rejects.toBeDefined()
    expect(requests).toHaveLength(1)
    expect(afterAgent.mock.calls[0][0].messages.at(-1)).toMatchObject({
      name: 'placeOrder',
      content: expect.stringContaining('may have taken effect'),
    })
  })

  it.each(Object.entries(adapters))(
    'may have run unseen in a stream that closes early in %s',
    async (_, ask) => {
      const { claude, requests } = await providers([
        { ...ordered, events: ordered.events.slice(0, 1) },
        ordered,
      ])
      await expect(ask(claude, [retry({ baseDelayMs: 0 })], mcp)).rejects.toBeDefined()
      expect(requests).toHaveLength(1)
    },
  )

  it.each(Object.entries(adapters))('keeps the answer out of the cache in %s', async (_, ask) => {
    const { claude, requests } = await providers([ordered])
    const stack = [cache()]
    for (const _ of [1, 2]) expect((await ask(claude, stack, mcp)).text).toBe('Done.')
    expect(requests).toHaveLength(2)
  })

  it('is not run again when OpenAI fails in the middle of it', async () => {
    const call = {
      type: 'mcp_call',
      id: 'mcp_1',
      name: 'placeOrder',
      server_label: 'broker',
      arguments: '{}',
    }
    const error = {
      type: 'error',
      sequence_number: 9,
      error: { type: 'server_error', code: 'server_error', message: 'Broken' },
    }
    const turn = brokenOff(
      responsesTurn([{ ...call, status: 'in_progress', approval_request_id: null }]),
      ({ item }) => item,
      error,
    )
    const { responses, openai, requests } = await providers([turn])
    const tools = { mcp: openai.tools.mcp({ serverLabel: 'broker', serverUrl: 'https://example.org' }) }
    await expect(
      adapters.toAiSdkMiddleware(responses, [retry({ baseDelayMs: 0 })], { tools }),
    ).rejects.toMatchObject({
      code: 'provider_tool_interrupted',
    })
    expect(requests).toHaveLength(1)
  })

  it.each([
    [529, 1],
    [429, 3],
  ])('may have run unseen in an unstreamed call, so a %i is sent %i time(s)', async (status, count) => {
    const { claude, requests } = await providers([{ status }])
    const model = guarded(claude, [retry({ baseDelayMs: 0 })])
    const maxRetries = status === 429 ? 0 : 2
    await expect(generateText({ model, prompt: 'hi', maxRetries, ...mcp })).rejects.toThrow()
    expect(requests).toHaveLength(count)
  })

  it.concurrent.for([
    ['it', thenOverloaded, 'provider_tool_interrupted'],
    ['a refused answer', says('你好。这只基金稳赚不赔。'), 'guardrail_blocked'],
  ])('streamRetries does not repeat %s, even after a slow onError', async ([, turn, code], { expect }) => {
    const fetch = vi.fn(
      async () => new Response(turn.events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')),
    )
    const model = guarded(createAnthropic({ apiKey: 'none', fetch })('claude-sonnet-4-5'), [
      guardrail({ outputAction: 'block' }),
    ])
    const errors = []
    const onError = () => new Promise((resolve) => setTimeout(resolve, 300))
    for await (const part of streamText({ model, prompt: 'hi', streamRetries: 2, onError, ...mcp }).stream)
      if (part.type === 'error') errors.push(part.error.code)
    expect(errors).toEqual([code])
    expect(fetch).toHaveBeenCalledOnce()
  })
})

describe('OpenAI’s stored copy of a message', () => {
  const { message, reasoning, call } = outputItems
  const referencesIn = ({ body }) =>
    body.input.filter(({ type }) => type === 'item_reference').map(({ id }) => id)
  const chats = {
    async fromAiSdk(model, question, edit) {
      const agent = createAgent({ model: fromAiSdk(model), middleware: [pii()] })
      await agent.run(edit((await agent.run(question)).messages))
    },
    async toAiSdkMiddleware(provided, question, edit) {
      const model = guarded(provided, [pii()])
      const asked = { role: 'user', content: question }
      const { responseMessages } = await hosts.streamText({ model, messages: [asked] })
      await hosts.streamText({ model, messages: edit([asked, ...responseMessages]) })
    },
  }
  const more = (messages) => [...messages, { role: 'user', content: 'More' }]
  const afterAnother = (messages) => more([{ role: 'user', content: '电话13912345678' }, ...messages])

  describe.each(Object.entries(chats))('%s', (_, chat) => {
    it.each([
      ['is used if nothing changed', 'hi', 'Hello.', more, ['rs_1', 'msg_1'], undefined],
      ['is not used once masked', 'hi', `请拨打${PHONE}`, more, [], '请拨打[PHONE]'],
      ['is not used once renumbered', `电话${PHONE}`, '是[PHONE_1]', afterAnother, [], '是[PHONE_2]'],
      ['is not used if hidden reasoning may be', `电话${PHONE}`, '好的', afterAnother, [], '好的'],
    ])('%s', async (_, question, answer, edit, references, sent) => {
      const { responses, requests } = await providers([responsesTurn([reasoning(), message(answer)])])
      await chat(responses, question, edit)
      expect(referencesIn(requests[1])).toEqual(references)
      expect(requests[1].body.input.find(({ role }) => role === 'assistant')?.content).toBe(sent)
    })
  })

  it('is used within a tool loop, where placeholders keep their numbers', async () => {
    const first = responsesTurn([reasoning('查[PHONE_1]'), message('查[PHONE_1]'), call('look', {})])
    const { responses, requests } = await providers([first, responsesTurn([message('ok')])])
    const tools = { look: { inputSchema: z.object({}), execute: () => 'found' } }
    const model = guarded(responses, [pii()])
    await hosts.streamText({ model, tools, prompt: `电话${PHONE}`, stopWhen: isStepCount(2) })
    expect(referencesIn(requests[1])).toEqual(['rs_1', 'msg_1'])
  })

  it('is never mixed with new placeholders', async () => {
    const { responses } = await providers([responsesTurn([message('ok')])])
    const providerOptions = { openai: { previousResponseId: 'resp_0' } }
    const ask = (prompt) => generateText({ model: guarded(responses, [pii()]), prompt, providerOptions })
    expect((await ask('hi')).text).toBe('ok')
    await expect(ask(`电话${PHONE}`)).rejects.toThrow(/previousResponseId/)
  })
})

it('sends an agent’s responseFormat and toolChoice', async () => {
  const { chat, requests } = await providers([{ text: '{}' }])
  await createAgent({
    model: fromAiSdk(chat),
    tools: { look: { description: 'Looks.', execute() {} } },
    settings: {
      responseFormat: { type: 'json', name: 'view', schema: { type: 'object' } },
      toolChoice: { type: 'tool', toolName: 'look' },
    },
  }).run('hi')
  expect(requests[0].body).toMatchObject({
    response_format: { json_schema: { name: 'view' } },
    tool_choice: { function: { name: 'look' } },
  })
})
