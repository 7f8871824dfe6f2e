import { expect, test } from './fixtures'
import { reviewPage } from './review/review-page'
import { openScreen, QUESTION, SIX } from './screen'

test.use({ reducedMotion: 'reduce' })

/** Opens the playground with a mock that takes over a minute to answer, and waits for the first words. */
async function midStream(page) {
  const screen = await openScreen(page)
  await screen.button('Model settings').click()
  await page.getByLabel('Characters in a chunk').fill('1')
  await page.getByLabel('Milliseconds between chunks').fill('1000')
  await page.keyboard.press('Escape')
  await screen.query.fill('What can you do?')
  await screen.send.click()
  await expect(screen.region('Model said')).toContainText('I')
  return screen
}

test('a double click on Send, or Enter held down, asks once', async ({ page }) => {
  const screen = await openScreen(page)
  const { turns } = screen
  await screen.ask('What can you do?')
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await expect(turns).toHaveCount(1)

  await screen.query.press('ArrowUp')
  await expect(screen.query).toHaveValue('What can you do?')
  await page.keyboard.down('Enter')
  await expect(turns).toHaveCount(2)
  await screen.settled()
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await screen.ask('Hello')
  await expect(turns).toHaveCount(3)
})

test('Enter that confirms a word in an input method does not send', async ({ page, context }) => {
  const screen = await openScreen(page)
  const input = await context.newCDPSession(page)
  await screen.query.fill('你能')
  await input.send('Input.imeSetComposition', { text: 'zuo', selectionStart: 3, selectionEnd: 3 })
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter' })
  await input.send('Input.insertText', { text: '做什么？' })
  await page.keyboard.press('Enter')
  await screen.settled()
  await expect(screen.region('You typed')).toHaveText('你能做什么？')
  await expect(screen.turns).toHaveCount(1)
})

test('a stack edited mid-stream leaves the run alone, and Stop keeps what was said', async ({ page }) => {
  const screen = await midStream(page)
  await screen.rowAction('Remove pii')
  await screen.button('Stop').click()
  await screen.settled()
  await expect(screen.region('Model said')).toContainText('I')
  await expect(screen.answer).toContainText('Stopped.')
  await expect(screen.mark('pii · beforeModel')).toBeVisible()
  await expect(page.getByText('This run was made with another stack.')).toBeVisible()
  await expect(screen.query).toBeFocused()
})

test('a reload mid-stream keeps the stack and leaves nothing running', async ({ page }) => {
  const screen = await midStream(page)
  await screen.button('Add cache').click()
  await page.reload()
  await expect(screen.rows).toHaveCount(7)
  await expect(screen.send).toBeEnabled()
  await expect(page.getByText('No run yet')).toBeVisible()
})

test('an empty stack says so, and the model sees the question as typed', async ({ page }) => {
  const screen = await openScreen(page)
  for (const layer of SIX) await screen.rowAction(`Remove ${layer}`)
  await expect(page.getByText('With no layers')).toBeVisible()
  await screen.ask(QUESTION)
  await expect(screen.saw).toContainText(QUESTION)
})

test('a long question runs, and a huge paste is refused whole', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const screen = await openScreen(page)
  await screen.ask(`${QUESTION} `.repeat(800))
  await expect(screen.answer).toContainText('仅供研究参考')
  await expect(screen.saw).not.toContainText('13812345678')

  await screen.query.fill('Hello')
  await page.evaluate((line) => navigator.clipboard.writeText(`${line}\n`.repeat(30_000)), QUESTION)
  await screen.query.press('ControlOrMeta+v')
  await expect(page.getByRole('alert')).toContainText('up to 30,000 characters')
  await expect(screen.query).toHaveValue('Hello')
})

test('with storage blocked, both tabs warn and work until the page is closed', async ({ page }) => {
  await page.addInitScript(`for (const name of ['localStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError') } })`)
  const screen = await openScreen(page)
  await expect(page.getByRole('alert')).toContainText('refused to save your work')
  await screen.ask(QUESTION)
  await screen.tab('History').click()
  await expect(page.getByRole('tabpanel', { name: 'History' })).toContainText('[PHONE')

  const review = reviewPage(page)
  await screen.tab('Review').click()
  await review.settled()
  await screen.button('Dismiss').click()
  await review.import('mine.csv', Buffer.from('Question,Expected\nHello,pass'))
  await expect(review.total('As expected')).toHaveText('1')
})
