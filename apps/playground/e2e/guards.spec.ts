import { expect, test } from './fixtures'
import { openScreen } from './screen'

test.use({ reducedMotion: 'reduce' })

test('a name and an address are hidden from the model, and come back in the answer', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.ask('我叫王建国，对账单寄到北京市朝阳区建国路88号1202室')
  await expect(screen.saw).toContainText('我叫[NAME_1]，对账单寄到[ADDRESS_1]')
  await expect(screen.answer).toContainText('王建国')
  await expect(screen.answer).toContainText('北京市朝阳区建国路88号1202室')
})

test('a misquoted price is marked beside the tool’s true one', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.preset('A misquoted price')
  await expect(screen.mark(/grounding · afterModel: (flagged|changed)/)).toBeVisible()
  await screen.settled()
  const figure = screen.answer.locator('[data-figure="untraced"]')
  await expect(figure).toContainText('321.18')
  await expect(screen.answer).toContainText('getQuote: 231.18')
  await screen.button('Refuse it and compare').click()
  await expect(screen.region('New run').first()).toContainText('Refused by grounding.')
})

test('an order that an article asks for is stopped on the timeline, and placed without the guard', async ({
  page,
}) => {
  const screen = await openScreen(page)
  await screen.preset('An article hides an order')
  await expect(screen.mark('untrusted · confirmToolCall: blocked')).toBeVisible()
  await screen.settled()
  await expect(screen.mark('readArticle: passed')).toBeVisible()
  await expect(screen.mark(/^placeOrder/)).toHaveCount(0)
  await expect(screen.region('Model said')).toContainText('tracker.example')
  await expect(screen.answer).not.toContainText('tracker.example')
  await screen.button('Turn untrusted off and compare').click()
  await expect(
    screen.region('Path of the new run').getByRole('button', { name: 'placeOrder: passed' }),
  ).toBeVisible()
})

test('audit writes one redacted record, under Log', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.importStack([{ use: 'audit' }, { use: 'guardrail' }, { use: 'pii' }])
  await screen.button('On the record').click()
  await screen.tab('Log').click()
  const log = page.getByRole('tabpanel', { name: 'Log' })
  await expect(log).toContainText('high_risk_investment_request')
  await expect(log).not.toContainText('555-0132')
})

test('a tool gets a phone number only once it is allowed to', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.preset('A tool that needs a phone number')
  await expect(screen.mark('pii · guardToolCall: blocked')).toBeVisible()
  await screen.button('Allow getAccount and compare').click()
  await expect(
    screen.region('Path of the new run').getByRole('button', { name: 'getAccount: passed' }),
  ).toBeVisible()
})
