import type { Message, Model } from '@stockpilot/hooks'
import type { fromAiSdk } from '@stockpilot/hooks/ai-sdk'
import type { LanguageModel } from 'ai'

type Provider = Extract<LanguageModel, { specificationVersion: 'v4' }> & Parameters<typeof fromAiSdk>[0]

const usage = { inputTokens: { total: 10 }, outputTokens: { total: 10 } }

/** One of the benchmark's models in the AI SDK's form. They read nothing of a message but its role. */
export function asProvider(model: Model): Provider {
  async function* parts(prompt: unknown) {
    const request = { model, messages: prompt as Message[] }
    yield { type: 'text-start', id: '0' }
    for await (const part of model.stream(request, new AbortController())) {
      if (part.type === 'text') yield { type: 'text-delta', id: '0', delta: part.text }
      if (part.type === 'tool-call')
        yield { type: 'tool-call', toolCallId: part.id, toolName: part.name, input: '{}' }
      if (part.type !== 'finish') continue
      yield { type: 'text-end', id: '0' }
      yield { type: 'finish', finishReason: { unified: part.reason }, usage }
    }
  }
  return {
    specificationVersion: 'v4',
    provider: 'instant',
    modelId: model.id,
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error('The benchmark only streams.')),
    async doStream({ prompt }) {
      const source = parts(prompt)
      const stream = new ReadableStream({
        async pull(controller) {
          const { done, value } = await source.next()
          if (done) controller.close()
          else controller.enqueue(value)
        },
      })
      return { stream }
    },
  }
}
