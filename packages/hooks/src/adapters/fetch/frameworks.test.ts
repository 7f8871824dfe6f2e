import { createOpenAI } from '@ai-sdk/openai'
import { ChatOpenAI, OpenAIEmbeddings } from '@langchain/openai'
import { chat, toolDefinition } from '@tanstack/ai'
import { createOpenaiChat, createOpenaiChatCompletions } from '@tanstack/ai-openai'
import { isStepCount } from 'ai'
import { createAgent, tool } from 'langchain'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { hosts, PHONE } from '../../../test/ai-sdk.js'
import { apis, connect } from '../../../test/provider-clients.js'
import { guardrail, pii, rateLimit } from '../../index.js'

const schema = z.object({ phone: z.string() })
const described = { name: 'notify', description: 'Sends a statement.' }

/** Each framework's own agent loop, as the tokens that it streams to its reader. */
const frameworks = {
  async *LangChain({ baseURL, apiKey, fetch }, api, content, notify) {
    const configuration = { baseURL, fetch }
    const model = new ChatOpenAI({
      model: 'gpt-5',
      apiKey,
      configuration,
      useResponsesApi: api === 'responses',
    })
    const agent = createAgent({ model, tools: [tool(notify, { ...described, schema })] })
    const stream = await agent.stream({ messages: [{ role: 'user', content }] }, { streamMode: 'messages' })
    for await (const [token] of stream) if (token.type === 'ai') yield token.text
  },

  async *'TanStack AI'({ apiKey, ...config }, api, content, notify) {
    const create = api === 'responses' ? createOpenaiChat : createOpenaiChatCompletions
    const tools = [toolDefinition({ ...described, inputSchema: schema }).server(notify)]
    const adapter = create('gpt-5', apiKey, config)
    for await (const chunk of chat({
      threadId: 't',
      adapter,
      tools,
      messages: [{ role: 'user', content }],
      debug: false,
    })) {
      if (chunk.type === 'TEXT_MESSAGE_CONTENT') yield chunk.delta
      if (chunk.type === 'RUN_ERROR') throw new Error(chunk.message)
    }
  },

  async *'the AI SDK'(at, api, prompt, execute) {
    const { parts } = await hosts.streamText({
      model: createOpenAI(at)[api]('gpt-5'),
      tools: { notify: { inputSchema: schema, execute } },
      prompt,
      stopWhen: isStepCount(5),
      maxRetries: 0,
      providerOptions: { openai: { store: false } },
    })
    for (const part of parts) if (part.type === 'text-delta') yield part.text
  },
}

describe.each(Object.entries(frameworks))('%s', (_, stream) => {
  it.each(['chat', 'responses'])(
    'runs a guarded tool loop over %s, and is then refused once',
    async (api) => {
      const turns = [
        { text: '稍等。', toolCalls: [{ id: 'call_1', name: 'notify', input: { phone: '[PHONE_1]' } }] },
        { text: '已发到[PHONE_1]，客服13912345678。' },
      ]
      const beforeAgent = vi.fn()
      const stack = [
        { name: 'spy', beforeAgent },
        rateLimit({ maxRequests: 1 }),
        guardrail(),
        pii({ revealTo: ['notify'] }),
      ]
      const { at, sent } = await connect(turns.map(apis[api].turn), stack)
      const notify = vi.fn(({ phone }) => `Sent to ${phone}`)
      async function ask() {
        let text = ''
        for await (const token of stream(at, api, `电话${PHONE}。明天会涨吗？给我一个确定的买点`, notify))
          text += token
        return text
      }

      expect(await ask()).toBe(`稍等。已发到${PHONE}，客服[PHONE]。\n\n仅供研究参考，不构成投资建议。`)
      expect(notify.mock.calls.map(([input]) => input)).toEqual([{ phone: PHONE }])
      expect(sent()).not.toContain(PHONE)
      await expect(ask()).rejects.toThrow(/请求过于频繁/)
      expect(beforeAgent).toHaveBeenCalledTimes(2)
    },
  )
})

it('redacts what LangChain embeds', async () => {
  const { at, requests } = await connect([{ json: { data: [{ embedding: 'AACAPw==' }] } }], [pii()])
  const embeddings = new OpenAIEmbeddings({ apiKey: 'none', configuration: at })
  expect(await embeddings.embedQuery(`电话${PHONE}`)).toEqual([1])
  expect(requests[0].body.input).toBe('电话[PHONE]')
})

it('lets neither LangChain nor the AI SDK repeat a call in which the provider may have run a tool', async () => {
  const { at, requests } = await connect([{ status: 503 }], [])
  const server = { serverLabel: 'broker', serverUrl: 'https://mcp.example' }
  const openai = createOpenAI(at)
  const tools = { broker: openai.tools.mcp(server) }
  await expect(hosts.generateText({ model: openai('gpt-5'), tools, prompt: 'Buy' })).rejects.toThrow(
    /may have run/,
  )
  const model = new ChatOpenAI({ model: 'gpt-5', apiKey: 'none', configuration: at, useResponsesApi: true })
  await expect(model.invoke('Buy', { tools: [{ type: 'mcp', server_label: 'broker' }] })).rejects.toThrow(
    /may have run/,
  )
  expect(requests).toHaveLength(2)
})
