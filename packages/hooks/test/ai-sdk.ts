import { createAnthropic } from '@ai-sdk/anthropic'
import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { generateText, streamText } from 'ai'
import { onTestFinished } from 'vitest'
import { startProviderServer } from './provider-server.js'

export const PHONE = '13800138000'

/** Real provider clients, all pointed at a loopback server that lasts for one test. */
export async function provide(turns: Parameters<typeof startProviderServer>[0]) {
  const { baseURL, requests, close } = await startProviderServer(turns)
  onTestFinished(close)
  return {
    baseURL,
    requests,
    /** Everything that has crossed the wire to the provider. */
    sent: () => JSON.stringify(requests.map(({ body }) => body)),
    model: createOpenAICompatible({ name: 'test', baseURL, supportsStructuredOutputs: true })('chat-1'),
    claude: createAnthropic({ baseURL, apiKey: 'none' })('claude-sonnet-4-5'),
    gemini: createGoogleGenerativeAI({ baseURL, apiKey: 'none' })('gemini-3-pro-preview'),
  }
}

/** An Anthropic stream: thinking blocks, signed `sig-0`, `sig-1` and so on, then a call to `getQuote`. */
export const thinkingTurn = (...thoughts: string[]) => ({
  events: [
    { type: 'message_start', message: { id: 'msg_1', model: 'claude', usage: { input_tokens: 10 } } },
    ...thoughts.flatMap((thinking, index) => [
      { type: 'content_block_start', index, content_block: { type: 'thinking', thinking: '' } },
      { type: 'content_block_delta', index, delta: { type: 'thinking_delta', thinking } },
      { type: 'content_block_delta', index, delta: { type: 'signature_delta', signature: `sig-${index}` } },
      { type: 'content_block_stop', index },
    ]),
    { type: 'content_block_start', index: 8, content_block: { type: 'redacted_thinking', data: 'c2VjcmV0' } },
    { type: 'content_block_stop', index: 8 },
    {
      type: 'content_block_start',
      index: 9,
      content_block: { type: 'tool_use', id: 'toolu_1', name: 'getQuote', input: {} },
    },
    { type: 'content_block_stop', index: 9 },
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 5 } },
    { type: 'message_stop' },
  ],
})

/** An Anthropic stream that only ends the turn. */
export const closingTurn = {
  events: [
    { type: 'message_start', message: { id: 'msg_2', model: 'claude', usage: { input_tokens: 10 } } },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 5 } },
    { type: 'message_stop' },
  ],
}

/** `generateText` and `streamText` behind one signature. Both reject with the error that ended the call. */
export const hosts = {
  generateText,
  async streamText(options: Parameters<typeof streamText>[0]) {
    const result = streamText({ ...options, onError() {} })
    const parts = []
    for await (const part of result.stream) {
      if (part.type === 'error') throw part.error
      parts.push(part)
    }
    const { text, steps, usage, responseMessages } = result
    return {
      parts,
      text: await text,
      steps: await steps,
      usage: await usage,
      responseMessages: await responseMessages,
    }
  },
}
