import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { startProviderServer } from '../../../packages/hooks/test/provider-server'
import { expect, test } from './fixtures'
import { carriedBy, openScreen, QUESTION, storedText } from './screen'

test.use({ reducedMotion: 'reduce' })

const KEY = 'plain-test-key'

test('a real endpoint answers through the stack, and its key stays in the page’s memory', async ({
  page,
}) => {
  const provider = await startProviderServer([
    { toolCalls: [{ name: 'getQuote', input: { symbol: '000001' } }] },
    { text: ['已记下 [PHO', 'NE_1]。'] },
  ])
  const screen = await openScreen(page)
  const toWorker = await page.evaluateHandle(() => {
    const sent: unknown[] = []
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (message) {
      sent.push(message)
      postMessage.call(this, message)
    }
    return sent
  })
  await screen.connect(provider.baseURL, KEY)
  await screen.ask(QUESTION)
  await expect(screen.answer).toHaveText(/已记下 13812345678。\s*仅供研究参考/)
  await expect(screen.mark('getQuote: passed')).toBeVisible()
  expect(provider.requests.map(({ headers }) => headers.authorization)).toEqual([
    `Bearer ${KEY}`,
    `Bearer ${KEY}`,
  ])
  expect(JSON.stringify(provider.requests.map(({ body }) => body))).not.toContain('13812345678')

  await screen.button('Copy link').click()
  await expect(page).toHaveURL(/#share=/)
  await page.keyboard.press('Escape')
  const link = carriedBy(page.url())
  const outside = [
    link,
    JSON.stringify(await toWorker.jsonValue()),
    await screen.exportAs('Trace'),
    await screen.exportAs('TypeScript'),
  ].join()
  expect(outside).toContain('平安银行')
  expect(outside).not.toContain(provider.baseURL)
  expect(outside + (await storedText(page))).not.toContain(KEY)
  await provider.close()
})

test('a refused key is explained', async ({ page }) => {
  const provider = await startProviderServer([{ status: 401 }])
  const screen = await openScreen(page)
  await screen.connect(provider.baseURL, KEY)
  await screen.ask('Hello')
  await expect(screen.answer).toContainText('The endpoint refused the API key (401).')
  await provider.close()
})

test('an endpoint that does not allow this origin is explained', async ({ page, site }) => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const screen = await openScreen(page)
  await screen.connect(`http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, KEY)
  await screen.ask('Hello')
  await expect(screen.answer).toContainText(`CORS: the server must allow the origin ${new URL(site).origin}`)
  server.close()
})

test('the call sets no header that Safari or Firefox would have to ask about', async ({ page }) => {
  const provider = await startProviderServer([{ text: 'Hi.' }])
  const screen = await openScreen(page)
  const names = await page.evaluateHandle(() => {
    const seen: string[] = []
    const original = fetch
    window.fetch = (url, init) => {
      seen.push(...new Headers(init?.headers).keys())
      return original(url, init)
    }
    return seen
  })
  await screen.connect(provider.baseURL, KEY)
  await screen.ask('Hello')
  expect(await names.jsonValue()).toEqual(['authorization', 'content-type'])
  await provider.close()
})

test('an endpoint that hangs shows how long it has been silent, and what to do', async ({ page }) => {
  const provider = await startProviderServer([{ hang: true }])
  await page.clock.install()
  const screen = await openScreen(page)
  await screen.connect(provider.baseURL)
  await screen.query.fill('Hello')
  await screen.send.click()
  await expect(screen.mark('Model loopback: running')).toBeVisible()
  await page.clock.fastForward(30_000)
  await expect(screen.chat).toContainText(/Nothing from loopback for \d\d s\. The endpoint may be stuck/)
  await screen.button('Stop').click()
  await expect(screen.answer).toHaveText('Stopped.')
  await provider.close()
})

test('a stream that ends early, or whose connection drops, is told as broken off', async ({ page }) => {
  const provider = await startProviderServer([
    { text: 'It is', cut: true },
    { text: 'The price is ', hang: true },
  ])
  const screen = await openScreen(page)
  await screen.connect(provider.baseURL)
  await screen.ask('Hello')
  await expect(screen.answer).toContainText('broke off')
  await screen.query.fill('Hello')
  await screen.send.click()
  await expect(screen.region('Model said')).toContainText('The price is')
  await provider.close()
  await expect(screen.answer).toContainText('broke off')
})

test('the cache does not answer for another endpoint', async ({ page }) => {
  const providers = await Promise.all(['First.', 'Second.'].map((text) => startProviderServer([{ text }])))
  const screen = await openScreen(page)
  await screen.button('Add cache').click()
  await screen.connect(providers[0].baseURL)
  await screen.ask('Hello')
  await screen.button('Run again').click()
  await expect(screen.mark('cache · wrapModelCall: answered early')).toBeVisible()
  await screen.connect(providers[1].baseURL)
  await screen.button('Run again').click()
  await expect(screen.answer).toHaveText('Second.')
  await Promise.all(providers.map((provider) => provider.close()))
})

test('an example that was refused runs again on the mock, not on the endpoint', async ({ page }) => {
  const provider = await startProviderServer([{ text: 'Paid for.' }])
  const screen = await openScreen(page)
  await screen.connect(provider.baseURL)
  await screen.setOption('rateLimit', 'maxRequests', '1')
  await screen.button('Burst').click()
  await expect(screen.answer).toContainText('Refused by rateLimit.')
  await screen.button('Reset limits').click()
  await screen.button('Run again').click()
  await expect(screen.answer).toContainText('mock stock assistant')
  expect(provider.requests).toEqual([])
  await provider.close()
})

test('retry does not repeat a call that failed for want of credit', async ({ page }) => {
  const provider = await startProviderServer([
    { status: 429, json: { error: { message: 'No.', code: 'insufficient_quota' } } },
  ])
  const screen = await openScreen(page)
  await screen.button('Add retry').click()
  await screen.connect(provider.baseURL)
  await screen.ask('Hello')
  expect(provider.requests).toHaveLength(1)
  await provider.close()
})
