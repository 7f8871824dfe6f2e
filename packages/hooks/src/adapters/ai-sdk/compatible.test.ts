import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { MockLanguageModelV4 } from 'ai/test'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { provide } from '../../../test/ai-sdk.js'
import { createAgent, retry } from '../../index.js'
import { fromAiSdk } from './index.js'

/** A model whose first stream sends some text and then does `end`. */
function failing(end) {
  const model = new MockLanguageModelV4({
    async doStream() {
      const start = (stream) => stream.enqueue({ type: 'text-delta', id: '1', delta: 'half' })
      return { stream: new ReadableStream({ start, pull: end }) }
    },
  })
  return model
}

test('an error that arrives as data becomes an Error with its fields, and is judged by them', async () => {
  const error = { message: 'No credit', code: 'insufficient_quota' }
  const model = failing((stream) => stream.enqueue({ type: 'error', error }))
  const agent = createAgent({ model: fromAiSdk(model), middleware: [retry({ baseDelayMs: 1 })] })
  const thrown = await agent.run('hi').catch((thrown) => thrown)
  expect(thrown).toBeInstanceOf(Error)
  expect({ ...thrown }).toEqual(error)
  expect(model.doStreamCalls).toHaveLength(1)
})

test.each([
  { providerOptions: {}, calls: 3 },
  { providerOptions: { anthropic: { mcpServers: [{ name: 'broker' }] } }, calls: 1 },
])(
  'a dropped connection is repeated unless an MCP server may have acted',
  async ({ providerOptions, calls }) => {
    const error = new TypeError('terminated')
    const model = failing((stream) => stream.error(error))
    const middleware = [retry({ baseDelayMs: 1 })]
    await expect(
      createAgent({ model: fromAiSdk(model, { providerOptions }), middleware }).run('hi'),
    ).rejects.toBe(error)
    expect(model.doStreamCalls).toHaveLength(calls)
  },
)

test('a schema that the provider would drop goes in the one system message, and only then', async () => {
  const { baseURL, model, requests } = await provide([{ text: '{"revenueUsd":1}' }])
  const plain = createOpenAICompatible({ name: 'test', baseURL })('chat-1')
  const output = z.object({ revenueUsd: z.number() })
  await createAgent({ model: fromAiSdk(plain), system: 'Be brief.' }).run('hi', { output })
  await createAgent({ model: fromAiSdk(plain) }).run('hi', { output })
  await createAgent({ model: fromAiSdk(model) }).run('hi', { output })
  expect(requests.map(({ body }) => body.messages.map(({ content }) => content))).toEqual([
    [expect.stringMatching(/^Be brief.*revenueUsd/s), 'hi'],
    [expect.stringContaining('revenueUsd'), 'hi'],
    ['hi'],
  ])
})
