const usage = { inputTokens: { total: 10 }, outputTokens: { total: 10 } }
const finishReason = { unified: 'stop', raw: 'stop' }

/** A model in the AI SDK's form that answers at once. Mastra takes the same form. */
export function instantModel({ answer, chunks }) {
  const parts = [
    { type: 'text-start', id: '0' },
    ...chunks.map((delta) => ({ type: 'text-delta', id: '0', delta })),
    { type: 'text-end', id: '0' },
    { type: 'finish', finishReason, usage },
  ]
  return {
    specificationVersion: 'v4',
    provider: 'instant',
    modelId: 'instant',
    supportedUrls: {},
    doGenerate: async () => ({
      content: [{ type: 'text', text: answer }],
      finishReason,
      usage,
      warnings: [],
    }),
    doStream: async () => ({
      stream: new ReadableStream({
        start(controller) {
          for (const part of parts) controller.enqueue(part)
          controller.close()
        },
      }),
    }),
  }
}
