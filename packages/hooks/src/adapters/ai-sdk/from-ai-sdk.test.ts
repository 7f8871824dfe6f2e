import { APICallError } from 'ai'
import { MockLanguageModelV4 } from 'ai/test'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { closingTurn, PHONE, provide, thinkingTurn } from '../../../test/ai-sdk.js'
import { drain } from '../../../test/support.js'
import { createAgent, pii, retry } from '../../index.js'
import { fromAiSdk } from './index.js'

const quoteTools = (output = { price: 11.5 }) => ({
  getQuote: { description: 'A quote', execute: vi.fn(() => output) },
})
const quoteCall = { name: 'getQuote', input: { code: '000001' } }

describe('fromAiSdk', () => {
  it('streams reasoning and text, and reports usage', async () => {
    const { model } = await provide([{ reasoning: ['想', '想'], text: ['你', '好'] }])
    const parts = []
    for await (const part of createAgent({ model: fromAiSdk(model) }).stream('hi')) parts.push(part)
    expect(parts.slice(0, -1).map(({ type, text }) => `${type}:${text}`)).toEqual([
      'reasoning:想',
      'reasoning:想',
      'text:你',
      'text:好',
    ])
    expect(parts.at(-1).result.usage).toEqual({ inputTokens: 10, outputTokens: 5 })
  })

  it('leaves usage that the provider left out undefined', async () => {
    const { model } = await provide([{ text: 'ok', usage: null }])
    const afterModel = vi.fn()
    await createAgent({ model: fromAiSdk(model), middleware: [{ name: 'spy', afterModel }] }).run('hi')
    expect(afterModel.mock.calls[0][0].usage).toEqual({ inputTokens: undefined, outputTokens: undefined })
  })

  it('sends the system prompt, settings, headers and tool schemas', async () => {
    const { model, requests } = await provide([{ text: 'ok' }])
    await createAgent({
      model: fromAiSdk(model, {
        topP: 0.5,
        temperature: 1,
        headers: { 'x-team': 'a' },
        providerOptions: { test: { a: 1 } },
      }),
      system: 'Be brief.',
      settings: { temperature: 0, maxOutputTokens: 50, providerOptions: { test: { b: 2 } } },
      tools: {
        getQuote: { description: 'A quote', inputSchema: z.object({ code: z.string() }), execute() {} },
      },
    }).run('hi')
    expect(requests[0].headers['x-team']).toBe('a')
    expect(requests[0].body).toMatchObject({
      model: 'chat-1',
      top_p: 0.5,
      temperature: 0,
      max_tokens: 50,
      a: 1,
      b: 2,
      messages: [{ role: 'system', content: 'Be brief.' }, { content: 'hi' }],
      tools: [{ function: { name: 'getQuote', description: 'A quote', parameters: { required: ['code'] } } }],
    })
  })

  it('sends images and files as bytes, base64, data URLs and URLs', async () => {
    const { model, requests } = await provide([{ text: 'ok' }])
    const png = 'iVBORw0KGgoAAAANSUhEUg=='
    const images = [
      Buffer.from(png, 'base64'),
      png,
      `data:image/png;base64,${png}`,
      'https://example.org/a.png',
    ]
    const pdf = { type: 'file', data: 'JVBERi0=', mediaType: 'application/pdf', filename: 'a.pdf' }
    const content = [...images.map((image) => ({ type: 'image', image })), pdf]
    await createAgent({ model: fromAiSdk(model) }).run([{ role: 'user', content }])
    expect(requests[0].body.messages[0].content.map((part) => part.image_url?.url ?? part.file)).toEqual([
      ...Array(3).fill(images[2]),
      images[3],
      { filename: 'a.pdf', file_data: 'data:application/pdf;base64,JVBERi0=' },
    ])
  })

  it('parses a call’s JSON, and sends back DeepSeek’s reasoning and Gemini’s thought signature', async () => {
    const { model, requests } = await provide([
      { reasoning: 'Need a quote.', toolCalls: [{ ...quoteCall, thoughtSignature: 'c2ln' }] },
      { text: '11.5' },
    ])
    const tools = quoteTools()
    await createAgent({ model: fromAiSdk(model), tools, middleware: [pii()] }).run('quote')
    expect(tools.getQuote.execute.mock.calls[0][0]).toEqual({ code: '000001' })
    expect(requests[1].body.messages.slice(1)).toMatchObject([
      {
        reasoning_content: 'Need a quote.',
        tool_calls: [
          {
            function: { arguments: '{"code":"000001"}' },
            extra_content: { google: { thought_signature: 'c2ln' } },
          },
        ],
      },
      { role: 'tool', tool_call_id: 'call_0', content: '{"price":11.5}' },
    ])
  })

  it('sends thought signatures back through the Google provider', async () => {
    const turn = (...parts) => ({
      events: [{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }],
    })
    const parts = [
      { text: 'Looking.', thoughtSignature: 'dGV4dA==' },
      { functionCall: { name: 'getQuote', args: {} }, thoughtSignature: 'Y2FsbA==' },
    ]
    const { gemini, requests } = await provide([turn(...parts), turn({ text: 'Done.' })])
    await createAgent({ model: fromAiSdk(gemini), tools: quoteTools() }).run('quote')
    expect(requests[1].body.contents[1].parts).toMatchObject(parts)
  })

  it('answers malformed arguments with an error, and runs no tool', async () => {
    const { model, requests } = await provide([
      { toolCalls: [{ name: 'getQuote', input: '{"code":' }] },
      { text: 'Sorry' },
    ])
    const tools = quoteTools()
    await createAgent({ model: fromAiSdk(model), tools, middleware: [pii()] }).run('quote')
    expect(tools.getQuote.execute).not.toHaveBeenCalled()
    expect(requests[1].body.messages.slice(1)).toMatchObject([
      { tool_calls: [{ function: { arguments: '{}' } }] },
      { content: expect.stringContaining('not valid JSON') },
    ])
  })

  it('takes empty arguments as an empty object', async () => {
    const { model } = await provide([{ toolCalls: [{ name: 'getQuote', input: '' }] }, { text: 'ok' }])
    const tools = quoteTools()
    await createAgent({ model: fromAiSdk(model), tools }).run('quote')
    expect(tools.getQuote.execute.mock.calls[0][0]).toEqual({})
  })

  it('names the fix for a model that it cannot use', () => {
    expect(() => fromAiSdk('openai/gpt-5')).toThrow(/AI SDK language model/)
    expect(() => fromAiSdk({ specificationVersion: 'v2' })).toThrow(/AI SDK 5 is not supported/)
    // A provider or an embedding model.
    expect(() => fromAiSdk({ specificationVersion: 'v4' })).toThrow(/language model/)
  })
})

describe('signed reasoning', () => {
  const thinkingOf = (request) => request.body.messages[1].content.filter(({ type }) => type !== 'tool_use')

  it('goes back block by block as it was written, though the reader saw it restored and masked', async () => {
    const thoughts = ['Call [PHONE_1]. ', 'Or [PHONE_7]?']
    const { claude, requests, sent } = await provide([thinkingTurn(...thoughts), closingTurn])
    const agent = createAgent({ model: fromAiSdk(claude), tools: quoteTools(), middleware: [pii()] })
    const { messages } = await agent.run(`My phone is ${PHONE}`)
    await agent.run([...JSON.parse(JSON.stringify(messages)), { role: 'user', content: 'More' }])
    expect(messages[1].reasoning).toContain(PHONE)
    for (const request of requests.slice(1)) {
      expect(thinkingOf(request)).toEqual([
        { type: 'thinking', thinking: thoughts[0], signature: 'sig-0' },
        { type: 'thinking', thinking: thoughts[1], signature: 'sig-1' },
        { type: 'redacted_thinking', data: 'c2VjcmV0' },
      ])
    }
    expect(sent()).not.toContain(PHONE)
  })

  it('is no way round pii: a block that had to change loses its signature, and the others keep theirs', async () => {
    const { claude, requests } = await provide([thinkingTurn(`Call ${PHONE}.`, 'Then quote.'), closingTurn])
    const options = { model: fromAiSdk(claude), tools: quoteTools() }
    const { messages } = await createAgent(options).run('hi')
    expect(JSON.stringify(messages[1].providerData)).not.toContain(PHONE)
    await createAgent({ ...options, middleware: [pii()] }).run([
      ...messages,
      { role: 'user', content: 'More' },
    ])
    expect(JSON.stringify(requests[2].body)).not.toContain(PHONE)
    expect(thinkingOf(requests[2])[0]).toEqual({
      type: 'thinking',
      thinking: 'Then quote.',
      signature: 'sig-1',
    })
  })

  it('drops a provider’s own copy of the text once a guard has changed it', async () => {
    const text = `Call ${PHONE}.`
    const providerMetadata = { router: { id: 'r1', details: [{ text }] } }
    const parts = [
      { type: 'reasoning-delta', id: 'r', delta: text, providerMetadata },
      { type: 'finish', finishReason: { unified: 'stop' } },
    ]
    const model = new MockLanguageModelV4({ doStream: async () => ({ stream: ReadableStream.from(parts) }) })
    const { messages } = await createAgent({ model: fromAiSdk(model) }).run('hi')
    await createAgent({ model: fromAiSdk(model), middleware: [pii()] }).run([...messages, messages[0]])
    expect(model.doStreamCalls[1].prompt[1].content).toEqual([
      { type: 'reasoning', text: 'Call [PHONE_1].', providerOptions: { router: { id: 'r1' } } },
    ])
  })
})

describe('failure', () => {
  it('throws the provider’s own error, with its status and headers', async () => {
    const { model } = await provide([{ status: 429, headers: { 'retry-after': '7' } }])
    const error = await createAgent({ model: fromAiSdk(model) })
      .run('hi')
      .catch((error) => error)
    expect(APICallError.isInstance(error)).toBe(true)
    expect(error).toMatchObject({ statusCode: 429, responseHeaders: { 'retry-after': '7' } })
  })

  it('lets retry repeat a 429 but not a 401', async () => {
    const { model, requests } = await provide([
      { status: 429, headers: { 'retry-after': '0' } },
      { status: 401 },
      { text: 'ok' },
    ])
    const agent = createAgent({ model: fromAiSdk(model), middleware: [retry()] })
    await expect(agent.run('hi')).rejects.toMatchObject({ statusCode: 401 })
    expect(requests).toHaveLength(2)
  })

  it('lets retry repeat an error part that comes before any text', async () => {
    const { model } = await provide([{ error: { message: 'Overloaded', code: 503 } }, { text: 'ok' }])
    expect((await createAgent({ model: fromAiSdk(model), middleware: [retry()] }).run('hi')).text).toBe('ok')
  })

  it('throws an error part, and does not repeat an answer that the reader has begun to get', async () => {
    const error = { message: 'Overloaded', code: 503 }
    const { model, requests } = await provide([{ text: '今日', error }])
    const agent = createAgent({ model: fromAiSdk(model), middleware: [retry()] })
    expect((await drain(agent.stream('hi'))).error).toMatchObject(error)
    expect(requests).toHaveLength(1)
  })

  it.each(['abort', 'break'])('closes the connection on %s', async (how) => {
    const { model, requests } = await provide([{ text: 'Hello ', hang: true }])
    const stop = new AbortController()
    const read = async () => {
      for await (const _ of createAgent({ model: fromAiSdk(model) }).stream('hi', { signal: stop.signal })) {
        if (how === 'break') return 'left'
        stop.abort('stopped')
      }
    }
    expect(await read().catch((reason) => reason)).toBe(how === 'break' ? 'left' : 'stopped')
    await requests[0].closed
  })
})
