import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { build } from 'esbuild'
import { openIn } from '../../../scripts/engines.js'

// A made-up http:// host is not a secure context. The browser reaches it by using the server below as its proxy.
const ORIGIN = 'http://plain.test'
// Browsers ask for the site's icon by themselves.
const POLICY = "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'; img-src 'self'"

const ANSWER = [
  { type: 'text', text: '好的，[PHO' },
  { type: 'text', text: 'NE_1]' },
  { type: 'finish', reason: 'stop' },
]

/** Serves the page, and forwards nothing. `report` is what the page posts when it is done. */
async function startSite() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('pages/every-built-in.js', import.meta.url))],
    conditions: ['stockpilot-source'],
    bundle: true,
    format: 'esm',
    write: false,
  })
  const files = {
    '/': ['text/html', '<!doctype html><script type="module" src="/script.js"></script>'],
    '/script.js': ['text/javascript', outputFiles[0].text],
    '/chat': ['text/event-stream', ANSWER.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')],
  }
  const server = createServer(async (request, response) => {
    const { origin, pathname } = new URL(request.url, ORIGIN)
    if (pathname === '/report') server.emit('report', await json(request))
    const [type, body] = (origin === ORIGIN && files[pathname]) || ['text/plain']
    response
      .writeHead(body ? 200 : 404, { 'content-type': type, 'content-security-policy': POLICY })
      .end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    proxy: `http://127.0.0.1:${server.address().port}`,
    report: new Promise((resolve) => server.on('report', resolve)),
    close: () => server.close().closeAllConnections(),
  }
}

function expectAllToWork(report) {
  expect(report).toEqual({
    secure: false,
    has: ['undefined', 'undefined', 'undefined'],
    evalIsBlocked: true,
    violations: [],
    answer: expect.stringMatching(/13800138000[\s\S]*仅供研究参考/),
    remoteAnswer: '好的，13800138000',
    asked: ['placeOrder'],
    fellBack: true,
    cached: true,
    refusal: 'RateLimitError',
    traces: 5,
    leftMemory: expect.stringContaining('[PHONE_1]'),
  })
  expect(report.leftMemory).not.toContain('13800138000')
}

for (const [place, url] of [
  ['a page', `${ORIGIN}/`],
  ['a Web Worker', `${ORIGIN}/?worker`],
]) {
  test.describe(`every built-in works in ${place} on plain http, under a strict policy`, () => {
    let site
    test.beforeEach(async () => {
      site = await startSite()
    })
    test.afterEach(() => site.close())

    test('in Chromium', async ({ browser }) => {
      const page = await browser.newPage({ proxy: { server: site.proxy } })
      await page.goto(url)
      expectAllToWork(await site.report)
      await page.close()
    })

    for (const engine of ['Firefox', 'WebKitGTK']) {
      test.describe(() => {
        let browser
        test.afterEach(() => browser.close())
        test(`in ${engine}`, { tag: '@engines' }, async () => {
          browser = openIn(engine, { url, proxy: site.proxy })
          expectAllToWork(await Promise.race([site.report, browser.ended]))
        })
      })
    }
  })
}
