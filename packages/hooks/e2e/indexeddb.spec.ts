import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { build } from 'esbuild'

// The browser never connects: the route below answers. The name makes the page an insecure context.
const ADDRESS = 'http://app.test/'

const APP = `
import { cache, createAgent, quota, rateLimit } from '@stockpilot/hooks'
import { indexedDbStore } from '@stockpilot/hooks/indexeddb'
import { mockModel } from '@stockpilot/hooks/mock'

const shared = { store: indexedDbStore(), storeTimeoutMs: 60000 }
const layers = {
  rateLimit: rateLimit({ maxRequests: 50, windowSeconds: 3600, ...shared }),
  quota: quota({ maxModelCalls: 50, ...shared }),
  cache: cache({ ttlSeconds: 3600, ...shared }),
}
window.ask = (layer, times, answer = 'Fine.') => {
  const agent = createAgent({ model: mockModel({ script: [answer] }), middleware: [layers[layer]] })
  return Promise.all(Array.from({ length: times }, () => agent.run('hi').then((r) => r.text, (e) => e.code)))
}`

test.beforeEach(async ({ context }) => {
  const { outputFiles } = await build({
    stdin: { contents: APP, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    conditions: ['stockpilot-source'],
    bundle: true,
    write: false,
  })
  await context.route('**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<title>App</title>' }),
  )
  await context.addInitScript(outputFiles[0].text)
})

const ask = (page, ...values) => page.evaluate((given) => window.ask(...given), values)

for (const [layer, code] of Object.entries({ rateLimit: 'rate_limited', quota: 'quota_exceeded' })) {
  test(`${layer} holds across three tabs and a reload, on a plain http page`, async ({ context }) => {
    const tabs = await Promise.all([context.newPage(), context.newPage(), context.newPage()])
    for (const tab of tabs) await tab.goto(ADDRESS)
    expect(await tabs[0].evaluate(() => [typeof navigator.locks, typeof crypto.subtle])).toEqual([
      'undefined',
      'undefined',
    ])
    const outcomes = (await Promise.all(tabs.map((tab) => ask(tab, layer, 40)))).flat()
    expect(outcomes.filter((outcome) => outcome === 'Fine.')).toHaveLength(50)
    await tabs[0].reload()
    expect(await ask(tabs[0], layer, 1)).toEqual([code])
  })
}

test('a cached answer survives a reload', async ({ page }) => {
  await page.goto(ADDRESS)
  await ask(page, 'cache', 1, 'First.')
  await page.reload()
  expect(await ask(page, 'cache', 1, 'Second.')).toEqual(['First.'])
})
