import {
  budget,
  guardrail,
  logging,
  type Middleware,
  type Model,
  pii,
  rateLimit,
  type StreamPart,
} from '@stockpilot/hooks'

/** A model that answers at once, so that all that is timed is overhead. */
export const instantModel = (chunks: readonly string[]): Model => ({
  id: 'instant',
  async *stream() {
    for (const text of chunks) yield { type: 'text', text }
    yield { type: 'finish', reason: 'stop', usage: { inputTokens: 10, outputTokens: 10 } }
  },
})

/** Layers as users write them, with an async wrap and hooks on both sides of it. They change nothing. */
export const passThrough = (count: number): Middleware[] =>
  Array.from({ length: count }, (_, index) => ({
    name: `layer${index}`,
    appendOnly: true,
    beforeModel: (request) => request,
    async wrapModelCall(request, next) {
      return await next(request)
    },
    filterText: () => ({ push: (chunk) => chunk, flush: () => '' }),
    afterModel: (response) => response,
  }))

export const silentLogger = { info() {}, error() {} }

/** The five working built-ins, with limits that a benchmark does not reach. */
export const realStack = (limits?: Parameters<typeof budget>[0]): Middleware[] => [
  logging({ logger: silentLogger }),
  rateLimit({ maxRequests: 1e9, windowSeconds: 1 }),
  guardrail(),
  pii(),
  budget(limits),
]

export async function readText(parts: AsyncIterable<StreamPart>): Promise<string> {
  let text = ''
  for await (const part of parts) if (part.type === 'text') text += part.text
  return text
}
