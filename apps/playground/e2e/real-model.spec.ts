import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Page } from '@playwright/test'
import { startProviderServer } from '../../../packages/hooks/test/provider-server'
import { expect, test } from './fixtures'
import { openScreen, QUESTION, storedText } from './screen'

test.use({ reducedMotion: 'reduce' })

const KEY = 'plain-test-key'

async function connect(page: Page, baseURL: string) {
  await page.getByRole('button', { name: 'Model settings' }).click()
  await page.getByRole('button', { name: 'Your endpoint' }).click()
  await page.getByLabel('Base URL').fill(`${baseURL}/chat/completions`)
  await page.getByLabel('Model name').fill('loopback')
  await page.getByLabel('API key').fill(KEY)
  await page.getByRole('button', { name: 'Use this model' }).click()
}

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
  await connect(page, provider.baseURL)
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
  const link = Buffer.from(page.url().split('#share=1.')[1], 'base64url').toString()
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
  await connect(page, provider.baseURL)
  await screen.ask('Hello')
  await expect(screen.answer).toContainText('The endpoint refused the API key (401).')
  await provider.close()
})

test('an endpoint that does not allow this origin is explained', async ({ page, site }) => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const screen = await openScreen(page)
  await connect(page, `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`)
  await screen.ask('Hello')
  await expect(screen.answer).toContainText(`CORS: the server must allow the origin ${new URL(site).origin}`)
  server.close()
})
