import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { build } from 'esbuild'

// A made-up http:// host is not a secure context. Its every request is fulfilled here.
const ORIGIN = 'http://plain.test'
const POLICY = "default-src 'none'; script-src 'self'; worker-src 'self'; connect-src 'self'"

const ANSWER = [
  { type: 'text', text: '好的，[PHO' },
  { type: 'text', text: 'NE_1]' },
  { type: 'finish', reason: 'stop' },
]

for (const [place, query] of [
  ['a page', ''],
  ['a Web Worker', '?worker'],
]) {
  test(`every built-in works in ${place} on plain http, under a strict policy, without stream iteration`, async ({
    context,
    page,
  }) => {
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
    await context.route('**', (route) => {
      const [contentType, body] = files[new URL(route.request().url()).pathname] ?? []
      return route.fulfill({
        status: body ? 200 : 404,
        contentType,
        body,
        headers: { 'content-security-policy': POLICY },
      })
    })
    await page.goto(`${ORIGIN}/${query}`)

    const report = await page.evaluate(() => globalThis.report)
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
  })
}
