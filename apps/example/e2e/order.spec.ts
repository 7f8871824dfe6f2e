import { expect } from '@playwright/test'
import { startRedis } from '../../../scripts/redis-server.js'
import { ask, send, test } from './fixtures.js'

const card = (page) => page.getByRole('form', { name: 'Place this order?' })

async function place(page, shares) {
  await card(page).getByLabel('Shares').fill(shares)
  await card(page).getByRole('button', { name: 'Place order' }).click()
}

test('an order waits for the user through a reload, and an invalid edit comes back', async ({
  page,
  start,
}) => {
  await page.goto((await start()).url)
  await ask(page, 'Buy 100 shares of BYD')
  await expect(card(page)).toContainText('002594')
  await page.reload()
  await expect(card(page).getByLabel('Shares')).toHaveValue('100')

  await place(page, '0')
  await expect(card(page).getByRole('alert')).toContainText('input.qty')
  await place(page, '40')
  await expect(page.locator('.answer')).toContainText('MOCK-buy-40-002594')
  await expect(page.locator('.chip', { hasText: 'Order' })).toHaveText(['✓ Order'])

  await ask(page, 'Buy 5 shares of Apple')
  await card(page).getByRole('button', { name: 'Decline' }).click()
  await expect(page.locator('.chip', { hasText: 'Order' })).toHaveText(['✓ Order', '! Order'])
})

test('a second tab that answers on another server learns of the first order, and places none', async ({
  context,
  page,
  start,
}) => {
  const redis = await startRedis()
  try {
    const env = { REDIS_URL: redis.url, RECEIPT_SECRET: 's'.repeat(32) }
    const [first, second] = await Promise.all([start(env), start(env)])
    await page.goto(first.url)
    await ask(page, 'Buy 100 shares of BYD')
    await expect(card(page)).toBeVisible()
    const copy = await context.newPage()
    await copy.addInitScript(
      (saved) => Object.assign(sessionStorage, saved),
      await page.evaluate(() => ({ ...sessionStorage })),
    )
    await copy.goto(second.url)

    await place(copy, '40')
    await expect(copy.locator('.answer')).toContainText('MOCK-buy-40-002594')
    await place(page, '100')
    await expect(page.locator('.answer')).toContainText('MOCK-buy-40-002594')
  } finally {
    await redis.stop()
  }
})

test('a server that hangs gets a count of seconds, then a hint', async ({ page, start }) => {
  await page.clock.install()
  await page.route('**/api/chat', () => {})
  await page.goto((await start()).url)
  const asked = page.waitForRequest('**/api/chat')
  await send(page, 'Hello')
  await asked
  await page.clock.runFor(12_000)
  await expect(page.getByRole('timer')).toHaveText(/^\d\d s$/)
  await expect(page.getByText('Nothing has come for a while')).toBeVisible()
  await page.getByRole('button', { name: 'Stop' }).click()
  await expect(page.getByRole('timer')).toBeHidden()
})
