import { expect, test } from './fixtures'
import { openScreen, SIX } from './screen'

test.use({ reducedMotion: 'reduce' })

const MINE = 'export default { /* my own work */ }'

test('Run again on an early turn keeps the turns after it', async ({ page }) => {
  const screen = await openScreen(page)
  for (const question of ['How is Apple doing?', 'Second question', 'Third question'])
    await screen.ask(question)
  await screen.rowAction('Remove trace')
  await screen.button('Show turn 1').click()
  await screen.button('Run again').click()
  await expect(screen.mark('trace')).toHaveCount(0)
  await screen.settled()
  await expect(screen.chat.getByRole('listitem')).toHaveText([/Apple/, /Second/, /Third/])
})

test('an example leaves the typed question alone, and the chat one click away', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.ask('我的手机13812345678')
  await screen.query.fill('我的手机是多少？')
  await screen.button('Plain quote').click()
  await expect(screen.answer).toContainText('231.18')
  await screen.chat.getByRole('button', { name: 'Go back to this chat' }).click()
  await screen.send.click()
  await expect(screen.turns).toHaveCount(2)
  await expect(screen.answer).toContainText('13812345678')
})

test('each user has their own chat', async ({ page }) => {
  const screen = await openScreen(page)
  const user = page.getByLabel('User', { exact: true })
  await screen.ask('我的手机13812345678')
  await user.selectOption('bob')
  await screen.ask('我的手机是多少？')
  await expect(screen.turns).toHaveCount(1)
  await expect(screen.answer).not.toContainText('13812345678')
  await user.selectOption('alice')
  await screen.ask('我的手机是多少？')
  await expect(screen.answer).toContainText('13812345678')
})

test('code that a template replaced comes back, at once or after a reload', async ({ page }) => {
  const screen = await openScreen(page)
  const template = page.getByLabel('Template')
  await screen.writeLayer(MINE)
  await template.selectOption('Filter the stream')
  await template.selectOption('Wrap tool calls')
  await screen.button('Bring it back').click()
  await expect(screen.code).toHaveText(MINE)
  await template.selectOption('Filter the stream')
  await page.reload()
  await screen.button('Write a layer').click()
  await template.selectOption(await template.getByRole('option', { name: /^myLayer/ }).innerText())
  await expect(screen.code).toHaveText(MINE)
})

test('undoing a new layer leaves its code in the palette', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.writeLayer(MINE)
  await screen.button('Add to the stack').click()
  await screen.button('Undo').click()
  await expect(screen.rows).toHaveText(SIX)
  await page.reload()
  await screen.button('Add myLayer').click()
  await screen.button('myLayer options').click()
  await screen.button('Edit code').click()
  await expect(screen.code).toHaveText(MINE)
})

test('a second tab does not write over code that is being typed', async ({ page, context }) => {
  const otherPage = await context.newPage()
  const [first, second] = [await openScreen(page), await openScreen(otherPage)]
  await first.writeLayer(MINE)
  await second.writeLayer('export default { /* other work */ }')
  await second.button('Add to the stack').click()
  await expect(page.getByText('Another layer has this name.')).toBeVisible()
  await expect(first.code).toHaveText(MINE)
  await page.reload()
  await first.button('Write a layer').click()
  await expect(async () => {
    for (const option of await page.getByRole('option', { name: /^myLayer/ }).all()) {
      await page.getByLabel('Template').selectOption(await option.getAttribute('value'))
      if ((await first.code.innerText()) === MINE) return
    }
    throw new Error('The first tab’s code is not among the earlier code.')
  }).toPass({ timeout: 15_000 })
})

test('a limit typed as -1 is not applied, and the limit from before stays', async ({ page }) => {
  const screen = await openScreen(page)
  const field = screen.inspector.getByLabel('maxRequests')
  await screen.setOption('rateLimit', 'maxRequests', '15')
  await field.blur()
  await field.press('End')
  for (const key of ['Backspace', 'Backspace', '-', '1']) await field.press(key)
  await expect(page.getByRole('alert')).toHaveText('Not applied: option "maxRequests": it must be 1 or more.')
  expect(JSON.parse(await screen.exportAs('JSON')).layers[1].options).toEqual({ maxRequests: 15 })
})
