import { createOpenAI } from '@ai-sdk/openai-3'
import { generateText, stepCountIs, streamText, wrapLanguageModel } from 'ai-6'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { PHONE, provide } from '../../../test/ai-sdk.js'
import { createAgent, pii, rateLimit } from '../../index.js'
import { fromAiSdk, toAiSdkMiddleware } from './index.js'

const PNG = 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUg=='
const content = [
  { type: 'text', text: `电话${PHONE}` },
  { type: 'image', image: PNG },
  { type: 'image', image: new URL('https://example.org/a.png') },
]
const asSent = [
  { text: '电话[PHONE_1]' },
  { image_url: { url: PNG } },
  { image_url: { url: 'https://example.org/a.png' } },
]

async function setUp(turns) {
  const { baseURL, requests } = await provide(turns)
  return { requests, model: createOpenAI({ baseURL, apiKey: 'none' }).chat('gpt-5') }
}

it.each([generateText, streamText])('guards a tool loop of AI SDK 6 as one run', async (ask) => {
  const notify = { name: 'notify', input: { phone: '[PHONE_1]' } }
  const { model, requests } = await setUp([{ toolCalls: [notify] }, { text: [...'已发到[PHONE_1]'] }])
  const execute = vi.fn(() => 'sent')
  const middleware = toAiSdkMiddleware([rateLimit({ maxRequests: 1 }), pii({ revealTo: ['notify'] })])
  const result = await ask({
    model: wrapLanguageModel({ model, middleware }),
    tools: { notify: { inputSchema: z.object({ phone: z.string() }), execute } },
    messages: [{ role: 'user', content }],
    stopWhen: stepCountIs(3),
  })
  expect(await result.text).toBe(`已发到${PHONE}`)
  expect(execute.mock.calls[0][0]).toEqual({ phone: PHONE })
  expect(requests[1].body.messages[0].content).toMatchObject(asSent)
  expect(JSON.stringify(requests[1].body)).not.toContain(PHONE)
})

it('runs an agent on a model of AI SDK 6, and notices a stream that closes early', async () => {
  const { model, requests } = await setUp([{ text: '是[PHONE_1]' }, { text: 'The price is 1', cut: true }])
  const agent = createAgent({ model: fromAiSdk(model), middleware: [pii()] })
  expect((await agent.run([{ role: 'user', content }])).text).toBe(`是${PHONE}`)
  expect(requests[0].body.messages[0].content).toMatchObject(asSent)
  await expect(agent.run('hi')).rejects.toMatchObject({ code: 'model_interrupted' })
})
