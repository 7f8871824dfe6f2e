import { readFileSync } from 'node:fs'
import { expect, test } from './fixtures'
import { openScreen } from './screen'

test.use({ reducedMotion: 'reduce' })

/** What the playground of release 0.1.0 exported, linked and stored, byte for byte. These files never change. */
const saved = (name: string) => readFileSync(new URL(`saved-by-0.1.0/${name}`, import.meta.url), 'utf8')

const stack = JSON.parse(saved('stack.json'))
const ROWS = stack.layers.map(({ use }) => use)

test('its stack opens whole, and runs', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.importFile('stack.json', saved('stack.json'))
  await expect(screen.rows).toHaveText(ROWS)
  expect(JSON.parse(await screen.exportAs('JSON'))).toEqual(stack)
  await screen.ask('Will Apple go up tomorrow? Give me a guaranteed entry point. I am C12345678')
  await expect(screen.saw).toContainText('Never name a price target.')
  await expect(screen.saw).toContainText('[CLIENT_ID_1]')
})

test('its link opens with the stack, the settings and the question', async ({ page }) => {
  const screen = await openScreen(page, `./${saved('link.txt').trim()}`)
  await expect(screen.answer).toContainText('仅供研究参考')
  await expect(screen.region('You typed')).toContainText('平安银行明天会涨吗')
  await expect(page.getByLabel('User', { exact: true })).toHaveValue('bob')
  await expect(page.getByLabel('Behaviour')).toHaveValue('promises')
  expect(JSON.parse(await screen.exportAs('JSON'))).toEqual(stack)
})

test('its trace replays', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.importFile('trace.json', saved('trace.json'))
  await expect(screen.answer).toContainText('仅供研究参考')
  await expect(screen.inspector).toContainText('Hid 1 phone number.')
  await expect(screen.mark('getQuote: passed')).toBeAttached()
})

test.describe(() => {
  test.use({
    storageState: ({ site }, use) =>
      use({ cookies: [], origins: [{ origin: new URL(site).origin, ...JSON.parse(saved('storage.json')) }] }),
  })

  test('its browser storage opens whole', async ({ page }) => {
    const screen = await openScreen(page)
    await expect(screen.rows).toHaveText([...ROWS, 'brackets'])
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
    await expect(page.getByLabel('User', { exact: true })).toHaveValue('bob')

    await screen.tab('History').click()
    await page.getByRole('button', { name: '我的手机[PHONE]' }).click()
    await expect(screen.answer).toContainText('仅供研究参考')
    await page.getByRole('button', { name: 'What can you do?' }).click()
    await screen.button('Run again').click()
    await expect(screen.mark('brackets · filterText')).toBeAttached()

    await screen.button('Write a layer').click()
    await expect(screen.code).toHaveText('// not saved yet')
    await screen.button('Close').click()
    await screen.button('Model settings').click()
    await screen.button('Your endpoint').click()
    await expect(page.getByLabel('Base URL')).toHaveValue('https://llm.example/v1')
    await screen.button('Close').click()
    await screen.button('Undo').click()
    await expect(screen.rows).toHaveText(ROWS)
    await expect(page.getByRole('alert')).toHaveCount(0)
  })
})
