import type { Ask, Model } from '@stockpilot/hooks'
import type { Post, ToWorker } from './protocol'

type Reply = Extract<ToWorker, { id: number }>

/** The worker's way to what only the page can do: ask a person, and call a real model. */
export function createBridge(post: Post) {
  const waiting = new Map<number, (reply: Reply) => void>()
  let nextId = 0

  /** Opens an exchange with the page, whose replies are read in turn until it is closed. */
  function open(signal: AbortSignal) {
    signal.throwIfAborted()
    const id = nextId++
    const stream = new ReadableStream<Reply>({
      start(controller) {
        waiting.set(id, (reply) => controller.enqueue(reply))
        signal.addEventListener('abort', () => {
          close()
          controller.error(signal.reason)
        })
      },
    })
    const reader = stream.getReader()
    const close = () => waiting.delete(id) && post({ type: 'withdrawn', id })
    return { id, close, read: async () => (await reader.read()).value }
  }

  const ask: Ask = async (call, { signal }) => {
    const { id, read, close } = open(signal)
    post({ type: 'ask', id, call })
    const reply = await read().finally(close)
    return reply?.type === 'decision' && reply.decision
  }

  const realModel = (modelId: string): Model => ({
    id: modelId,
    async *stream({ model: _, ...request }, { signal }) {
      const { id, read, close } = open(signal)
      try {
        post({ type: 'model-request', id, request: JSON.parse(JSON.stringify(request)) })
        for (let reply = await read(); reply?.type === 'model-part'; reply = await read()) {
          if (reply.failure) {
            const { message, status, retryAfter, code } = reply.failure
            const headers = retryAfter ? { 'retry-after': retryAfter } : {}
            throw Object.assign(new Error(message), { name: 'ProviderError', status, code, headers })
          }
          if (!reply.part) return
          yield reply.part
        }
      } finally {
        close()
      }
    },
  })

  return { ask, realModel, receive: (reply: Reply) => waiting.get(reply.id)?.(reply) }
}

export type Bridge = ReturnType<typeof createBridge>
