// An app may load both builds, as when one of its libraries uses `import` and another `require`.
const assert = require('node:assert/strict')
const required = require('@stockpilot/hooks')
const { mockModel } = require('@stockpilot/hooks/mock')
const { exports: entries } = require('@stockpilot/hooks/package.json')

/** These need a library of the app's, which this one lacks. */
const WITH_PEERS = ['./react', './use-chat', './otel', './package.json']

async function check() {
  for (const entry of Object.keys(entries).filter((entry) => !WITH_PEERS.includes(entry))) {
    const name = `@stockpilot/hooks${entry.slice(1)}`
    assert.deepEqual(Object.keys(require(name)).sort(), Object.keys(await import(name)), name)
  }

  const imported = await import('@stockpilot/hooks')
  assert.notEqual(imported.createAgent, required.createAgent)
  for (const [engine, layers] of [
    [imported, required],
    [required, imported],
  ]) {
    const middleware = [layers.rateLimit({ maxRequests: 1 }), layers.pii()]
    const agent = engine.createAgent({ model: mockModel({ script: ['Calling [PHONE_1].'] }), middleware })
    assert.equal((await agent.run('Call 13812345678')).text, 'Calling 13812345678.')
    const error = await agent.run('Again').catch((error) => error)
    assert.ok(error instanceof engine.RateLimitError && error instanceof engine.MiddlewareError)
    assert.ok(!(error instanceof engine.GuardrailError))
  }
}

check()
