import { expectAccessible } from './accessibility'
import { expect, test } from './fixtures'
import { openScreen, QUESTION } from './screen'

test.use({ reducedMotion: 'reduce' })

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    test.slow()
    await page.emulateMedia({ colorScheme })
    const screen = await openScreen(page)
    await expectAccessible(page)
    await screen.ask(QUESTION)
    await screen.tab('Events').click()
    await expectAccessible(page)
    await screen.mark('pii · beforeModel').first().click()
    await screen.tab('Stream').click()
    await expectAccessible(page)
    await screen.rowAction('Move budget up')
    await screen.button('guardrail options').click()
    await screen.tab('History').click()
    await expect(screen.inspector.getByRole('button', { name: 'Restore defaults' })).toBeAttached()
    await expectAccessible(page)
    for (const opener of ['Rerun and compare', 'Write a layer', 'Export', 'Model settings']) {
      await screen.button(opener).click()
      await expect(page.getByRole('dialog')).toBeVisible()
      await expectAccessible(page)
      await screen.button('Close').click()
    }
  })
}

test('the theme can be switched, and is kept', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.button('Switch to the dark theme').click()
  await page.reload()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(14, 14, 19)')
})

test('the event list tells the whole run in words', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.ask(QUESTION)
  await screen.tab('Events').click()
  const events = page.getByRole('list', { name: 'Events' }).getByRole('listitem')
  await expect(events.nth(2)).toContainText(
    'guardrail · beforeAgent flagged Flagged the question as a high-risk investment request.',
  )
  await expect(events).toHaveCount(
    (await screen.timeline.getByRole('listitem').count()) - (await screen.mark('entered').count()),
  )
})

test('with reduced motion, nothing is animated', async ({ page }) => {
  const screen = await openScreen(page)
  await expect(screen.rows.first()).toHaveCSS('transition-duration', '0s')
})

test('what users and models write is never markup', async ({ page }) => {
  const screen = await openScreen(page)
  const markup = '<img src=x onerror="throw 1"><b>bold</b>'
  await screen.writeLayer(
    `export default { afterModel(response, ctx) { ctx.note(ctx.question); ctx.flag(ctx.question); return { ...response, text: ctx.question } } }`,
  )
  await screen.button('Add to the stack').click()
  await screen.ask(markup)
  for (const region of [screen.region('You typed'), screen.saw, screen.answer, screen.inspector])
    await expect(region).toContainText(markup)
  await expect(page.locator('main').locator('img, b')).toHaveCount(0)
})

test.describe(() => {
  test.use({ locale: 'zh-CN' })

  test('the interface follows a Chinese browser, and can be switched', async ({ page }) => {
    await page.goto('./')
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans')
    await page.getByRole('button', { name: '高风险提问' }).click()
    await expect(page.getByRole('region', { name: '检查器' })).toContainText('隐藏了 1 个手机号。')
    await page.getByRole('button', { name: 'EN', exact: true }).click()
    await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Hid 1 phone number.')
  })

  test('option errors, time-outs and rejections are in Chinese', async ({ page }) => {
    const button = (name: string) => page.getByRole('button', { name, exact: true })
    const answer = page.getByRole('region', { name: '最终回答' })
    const englishSentence = /[a-z]+ [a-z]+ [a-z]+/i
    await page.goto('./')
    await button('添加 timeout').click()
    await button('timeout 选项').click()
    await page.getByLabel('startSeconds').fill('-1')
    await expect(page.getByRole('alert')).toHaveText('未生效：选项“startSeconds”必须大于 0。')
    await page.getByLabel('startSeconds').fill('0.2')
    await button('模型卡住').click()
    await expect(answer).toContainText('运行失败')
    await expect(answer).not.toContainText(englishSentence)

    await page.getByRole('combobox', { name: '预设' }).selectOption({ label: '下单需要审批' })
    await button('拒绝').click()
    await expect(page.getByText('已回答', { exact: true })).toBeVisible()
    await expect(answer).not.toContainText(englishSentence)
  })
})

test('the keyboard goes from a layer to its options in one step, and back with Escape', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.rowAction('rateLimit options')
  await expect(screen.inspector.getByRole('group', { name: 'rateLimit' })).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(screen.inspector.getByLabel('maxRequests')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(screen.button('rateLimit options')).toBeFocused()
})
