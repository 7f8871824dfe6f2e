import { createAgent, pii } from '@stockpilot/hooks'
import { remoteModel } from '@stockpilot/hooks/http'
import { mockModel } from '@stockpilot/hooks/mock'
import { expect, it } from 'vitest'
import { connect, ENDPOINT, user } from '../../../test/http.js'
// What release 0.1.0 sent, received and saved: a server tool beside a browser tool, then a second question.
import saved from '../../../test/http-fixtures/version-1.json'
import { tool } from '../../../test/support.js'

const dial = tool(() => 'Ringing.')
const browser = { tools: { dial }, middleware: [pii({ revealTo: ['dial'] })] }
const open = () =>
  connect(
    {
      secret: saved.secret,
      model: mockModel({ script: ['Order 77.'] }),
      browserTools: { dial },
      middleware: [pii()],
    },
    browser,
  )

const HISTORY = [
  { role: 'user', content: 'Buy 5 AAPL and call [PHONE_1]' },
  {
    content: 'One moment. ',
    reasoning: 'Order first.',
    toolCalls: [
      { id: 'a', name: 'placeOrder', input: { symbol: 'AAPL', qty: 5 }, providerData: { signature: 'abc' } },
      { id: 'b', name: 'dial', input: { phone: '[PHONE_1]' } },
    ],
  },
  { content: '{"orderId":77}' },
  { content: 'Ringing.' },
  { content: 'Ordered, and [PHONE_1] is ringing.' },
  { content: 'Which order?' },
]

it('a saved conversation opens whole, receipts and all', async () => {
  const { agent, model } = open()
  await agent.run([...saved.messages, user('Which order?')])
  expect(model.requests[0].messages).toMatchObject(HISTORY)
})

it("an old page's request is answered with events that it knows", async () => {
  const { post, model } = open()
  const text = await (await post(JSON.stringify(saved.exchanges[2].request))).text()
  expect(model.requests[0].messages).toMatchObject(HISTORY)
  const events = [...text.matchAll(/^data: (.*)/gm)].map(([, data]) => JSON.parse(data))
  expect(events.pop()).toMatchObject({ type: 'finish', reason: 'stop' })
  expect(events.map((event) => event.text).join('')).toBe('Order 77.')
})

it("an old server's answers are read", async () => {
  const responses = saved.exchanges.map(({ response }) => response)
  const fetch = async () =>
    new Response(responses.shift(), { headers: { 'content-type': 'text/event-stream' } })
  const agent = createAgent({ model: remoteModel(ENDPOINT, { fetch }), ...browser })
  expect(await agent.run(saved.messages[0].content)).toMatchObject({
    text: saved.text,
    messages: saved.messages,
  })
})
