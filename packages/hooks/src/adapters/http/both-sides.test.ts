import { createAgent, fallback, pii, retry, timeout } from '@stockpilot/hooks'
import { fromAiSdk } from '@stockpilot/hooks/ai-sdk'
import { remoteModel } from '@stockpilot/hooks/http'
import { describe, expect, it, vi } from 'vitest'
import { PHONE, provide } from '../../../test/ai-sdk.js'
import { connect, ENDPOINT } from '../../../test/http.js'

const calling = (name) => ({ toolCalls: [{ name, input: {} }] })
const tool = (execute) => ({ description: 'A tool.', execute })

describe('the browser’s pii', () => {
  async function answer(turns, server) {
    const model = fromAiSdk((await provide(turns)).model)
    return (await connect({ model, ...server }, { middleware: [pii()] }).agent.run('Hello')).text
  }

  it('shows an address from the server’s system prompt, and no other', async () => {
    const turns = [{ text: [...'Write to [EMAIL_1], not to lin@example.org.'] }]
    const server = { system: 'Complaints go to care@broker.example.', middleware: [pii()] }
    expect(await answer(turns, server)).toBe('Write to care@broker.example, not to [EMAIL].')
  })

  it('shows what the server restores from a tool', async () => {
    const turns = [{ text: 'Wait. ', ...calling('getAccount') }, { text: 'It is [PHONE_1].' }]
    const tools = { getAccount: tool(() => ({ phone: PHONE })) }
    const middleware = [pii({ restoreFrom: ['getAccount'] })]
    expect(await answer(turns, { tools, middleware })).toBe(`Wait. It is ${PHONE}.`)
  })

  it.each([[[]], [[pii({ kinds: ['email'] })]]])(
    'masks what no pii on the server has judged',
    async (middleware) => {
      const server = { system: 'Complaints go to care@broker.example.', middleware }
      expect(await answer([{ text: `Call ${PHONE}.` }], server)).toBe('Call [PHONE].')
    },
  )
})

describe.each([
  ['times out at a proxy', () => new Response('Gateway Timeout', { status: 504 })],
  ['is lost', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['never comes', () => new Promise(() => {})],
])('an order whose answer %s', (_, mishap) => {
  async function buy(layersFor) {
    const provider = await provide(({ messages }) => (messages[1] ? { text: 'Placed.' } : calling('order')))
    const order = vi.fn(() => 'placed')
    const { handler } = connect({ model: fromAiSdk(provider.model), tools: { order: tool(order) } })
    const served = []
    async function fetch(url, { signal: _, ...init }) {
      served.push(handler(new Request(url, init)).then((response) => response.text()))
      return mishap()
    }
    const model = remoteModel(ENDPOINT, { fetch })
    const middleware = [...layersFor(model), timeout({ startSeconds: 0.05 })]
    const { text } = await createAgent({ model, middleware })
      .run('Buy')
      .catch(() => ({}))
    await Promise.all(served)
    return { text, orders: order.mock.calls.length }
  }

  it('is not placed again by the browser’s retry, nor at another server', async () => {
    const { orders } = await buy((model) => [fallback({ models: [model] }), retry({ baseDelayMs: 1 })])
    expect(orders).toBe(1)
  })

  it('leaves a model on the device free to answer', async () => {
    const local = {
      id: 'local',
      async *stream() {
        yield { type: 'text', text: 'Offline.' }
        yield { type: 'finish', reason: 'stop' }
      },
    }
    expect(await buy(() => [fallback({ models: [local] })])).toEqual({ text: 'Offline.', orders: 1 })
  })
})
