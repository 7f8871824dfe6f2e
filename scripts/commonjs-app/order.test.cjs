// Jest runs tests in a realm of its own, where the objects that Node's built-ins make have other prototypes.
const { approval, createAgent, pii } = require('@stockpilot/hooks')
const { createHandler, remoteModel } = require('@stockpilot/hooks/http')
const { mockModel, mockTools } = require('@stockpilot/hooks/mock')

test('an edited order crosses the wire, beside an image', async () => {
  const handler = createHandler({
    identify: async () => Response.json({ role: 'guest' }).json(),
    model: mockModel(),
    tools: mockTools,
    middleware: [pii(), approval({ tools: ['placeOrder'] })],
  })
  const model = remoteModel('http://app.test/', { fetch: (url, init) => handler(new Request(url, init)) })
  const ask = ({ input }) => ({ decision: 'edit', input: Object.assign(input, { qty: 7 }) })
  const agent = createAgent({ model, middleware: [pii(), approval({ ask })] })
  const content = [
    { type: 'text', text: 'Buy 100 shares of BYD' },
    { type: 'image', image: new TextEncoder().encode('image'), mediaType: 'image/png' },
  ]
  expect((await agent.run([{ role: 'user', content }])).text).toContain('MOCK-buy-7-')
})
