import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { convertToModelMessages, stepCountIs, streamText, wrapLanguageModel } from 'ai'

/** A route as the AI SDK's own guide writes it, whose provider is at `baseURL`. It knows nothing of our SDK. */
export function chatRoute(baseURL, { middleware = [], ...settings } = {}) {
  const provider = createOpenAICompatible({ name: 'loopback', baseURL })
  const model = wrapLanguageModel({ model: provider('test'), middleware })
  return async (request) => {
    const { messages } = await request.json()
    return streamText({
      model,
      messages: await convertToModelMessages(messages),
      stopWhen: stepCountIs(5),
      abortSignal: request.signal,
      maxRetries: 0,
      onError() {},
      ...settings,
    }).toUIMessageStreamResponse()
  }
}
