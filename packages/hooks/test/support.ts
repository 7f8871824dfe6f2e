import { createAgent } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'

/** An agent whose model plays `script`. */
export function scripted(script, middleware = [], more = {}) {
  const model = mockModel({ script })
  return { model, agent: createAgent({ model, middleware, ...more }) }
}

/** Reads a stream to its end, and keeps what it gave before any error. */
export async function drain(stream) {
  const parts = []
  let error
  try {
    for await (const part of stream) parts.push(part)
  } catch (thrown) {
    error = thrown
  }
  const chunks = parts.filter((part) => part.type === 'text').map((part) => part.text)
  return { parts, chunks, text: chunks.join(''), error, result: parts.at(-1)?.result }
}

export function record(agent) {
  const events = []
  agent.on((event) => events.push(event))
  return events
}

export const never = () => new Promise(() => {})

/** Lets everything that is not waiting on a timer run. */
export const settle = () => new Promise((resolve) => setImmediate(resolve))

export const tool = (execute, inputSchema?) => ({ description: 'A tool under test.', execute, inputSchema })

export const calling = (...names) => ({ toolCalls: names.map((name) => ({ name, input: {} })) })

/** A model that sends exactly these parts: one list for each call. */
export function playing(...calls) {
  return {
    id: 'playing',
    async *stream() {
      yield* calls.shift()
    },
  }
}
