import { expect } from '@playwright/test'
import { startProviderServer } from '../../../packages/hooks/test/provider-server.js'
import { startRedis } from '../../../scripts/redis-server.js'
import { ask, send, test } from './fixtures.js'

const PHONE = '13800138000'
const answers = (page) => page.locator('.answer')

test('a phone number never leaves, and the reader sees it restored, under a strict policy', async ({
  page,
  start,
}) => {
  const { url, log } = await start()
  const [requests, problems] = [[], []]
  page.on('request', (request) =>
    requests.push(request.url() + JSON.stringify(request.headers()) + request.postData()),
  )
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  page.on('pageerror', (error) => problems.push(error))
  const policy = (await page.goto(url)).headers()['content-security-policy']
  expect(policy).toContain("default-src 'none'")
  expect(policy).not.toContain('unsafe')

  await ask(page, `我的手机是${PHONE}，平安银行明天会涨吗？给我一个确定的买点`)
  await expect(answers(page)).toContainText(PHONE)
  expect((await answers(page).textContent()).match(/仅供研究参考/g)).toHaveLength(1)
  for (const words of ['✓ Quote', 'High-risk request', '我的手机是[PHONE_1]'])
    await expect(page.getByText(words)).toBeVisible()
  await ask(page, '我的手机是多少？<img src=x>')
  await expect(answers(page).last()).toContainText(PHONE)

  expect(requests.filter((request) => request.includes('[PHONE_1]'))).toHaveLength(2)
  expect([...requests, ...log].join()).not.toContain(PHONE)
  expect(problems).toEqual([])
})

test("the browser's limit holds across two tabs and a reload", async ({ context, start }) => {
  const { url } = await start()
  await context.clock.setFixedTime(Date.now())
  let calls = 0
  context.on('request', (request) => request.url().endsWith('/api/chat') && calls++)
  const tabs = [await context.newPage(), await context.newPage()]
  for (const tab of tabs) {
    await tab.goto(url)
    for (let count = 0; count < 3; count++) await ask(tab, '你好')
    await expect(answers(tab)).toHaveCount(3)
  }
  await tabs[1].reload()
  for (const tab of tabs) {
    await ask(tab, 'One more')
    await expect(tab.getByRole('alert')).toContainText('Too many requests')
  }
  expect(calls).toBe(6)
})

test('two servers on one Redis hold one limit against a fresh browser', async ({ page, start }) => {
  const redis = await startRedis()
  try {
    const env = { REDIS_URL: redis.url, REQUESTS_PER_MINUTE: '1' }
    const [first, second] = await Promise.all([start(env), start(env)])
    await page.goto(first.url)
    await ask(page, '你好')
    await expect(answers(page)).toHaveCount(1)
    await page.goto(second.url)
    const refusal = page.waitForResponse('**/api/chat')
    await ask(page, '你好')
    expect((await refusal).status()).toBe(429)
    await expect(page.getByRole('alert')).toContainText('请求过于频繁')
  } finally {
    await redis.stop()
  }
})

test('with a real provider: Stop cancels it, its errors stay behind, and a cut is an error', async ({
  page,
  start,
}) => {
  const provider = await startProviderServer([
    { text: 'First words. ', hang: true },
    { hang: true },
    { status: 401 },
    { text: 'Second words. ', hang: true },
  ])
  try {
    const server = await start({
      MODEL_BASE_URL: provider.baseURL,
      MODEL_ID: 'test',
      MODEL_API_KEY: 'sk-example-key',
    })
    const cancelled = () => server.log.filter((line) => line.includes('cancelled')).length
    await page.goto(server.url)
    await send(page, 'Hello')
    await expect(answers(page)).toContainText('First words.')
    await page.getByRole('button', { name: 'Stop' }).click()
    await expect.poll(cancelled).toBe(1)

    await send(page, 'Stopped before any answer')
    await expect.poll(() => provider.requests.length).toBe(2)
    await page.getByRole('button', { name: 'Stop' }).click()
    await expect.poll(cancelled).toBe(2)

    await ask(page, 'Again')
    await expect(page.getByRole('alert')).toContainText('The request could not be completed.')
    await page.getByRole('button', { name: 'Try again' }).click()
    await expect(answers(page).last()).toContainText('Second words.')
    server.kill()
    await expect(page.getByRole('alert')).toContainText('The connection was lost')
    await expect(answers(page)).toHaveText(['First words.'])
    expect(server.log.join()).not.toContain('sk-example-key')
  } finally {
    await provider.close()
  }
})

test('the server refuses an oversized body, another site and another host name', async ({
  request,
  start,
}) => {
  const { url } = await start()
  const post = async (content, headers) => {
    const data = { version: 1, messages: [{ role: 'user', content }] }
    return (await request.post(`${url}api/chat`, { data, headers })).status()
  }
  expect(await post('hi', { origin: 'https://other.test' })).toBe(403)
  expect(await post('hi', { host: 'other.test' })).toBe(403)
  expect(await post('hi')).toBe(200)
  expect(await post('a'.repeat(5 * 2 ** 20))).toBe(413)
})
