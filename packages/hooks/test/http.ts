import { createAgent } from '@stockpilot/hooks'
import { createHandler, remoteModel } from '@stockpilot/hooks/http'
import { mockModel } from '@stockpilot/hooks/mock'

export const ENDPOINT = 'http://app.test/api/chat'

/** A handler, and a browser's agent whose requests go straight to it. `wire` records both directions. */
export function connect(server = {}, browser = {}) {
  const options = { identify: () => ({ userId: 'mei' }), model: mockModel(), onError() {}, ...server }
  const handler = createHandler(options)
  const wire = { sent: [], received: '' }
  async function fetch(url, init) {
    wire.sent.push(JSON.parse(init.body))
    const { body, status, headers } = await handler(new Request(url, init))
    const decoder = new TextDecoder()
    const tap = new TransformStream({
      transform(chunk, controller) {
        wire.received += decoder.decode(chunk, { stream: true })
        controller.enqueue(chunk)
      },
    })
    return new Response(body.pipeThrough(tap), { status, headers })
  }
  const agent = createAgent({ model: remoteModel(ENDPOINT, { fetch }), ...browser })
  /** Posts by hand: a list is the conversation, anything else the body. */
  const post = (body, { headers, ...init } = {}) =>
    handler(
      new Request(ENDPOINT, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: Array.isArray(body) ? JSON.stringify({ version: 1, messages: body }) : body,
        duplex: 'half',
        ...init,
      }),
    )
  return { agent, handler, post, wire, model: options.model }
}

export const user = (content) => ({ role: 'user', content })

export const caught = (promise) =>
  promise.then(
    () => Promise.reject(new Error('Expected a failure.')),
    (error) => error,
  )
