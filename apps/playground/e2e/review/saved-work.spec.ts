import { readFileSync } from 'node:fs'
import { expect, test } from '../fixtures'
import { reviewPage } from './review-page'

const CASES = Buffer.from('query,reply,expect\nFirst walrus,a,flag\nSecond,b,pass\nThird,c,pass')

async function withCases(page) {
  const review = reviewPage(page)
  await review.open()
  await review.import('Three.csv', CASES)
  await expect(review.questions).toHaveCount(3)
  return review
}

test('two tabs follow each other, and neither overwrites the other unseen', async ({ page, context }) => {
  test.slow()
  const other = reviewPage(await context.newPage())
  await other.open()
  const review = await withCases(page)
  const edit = (tab, text) => tab.row(text).getByRole('button', { name: 'Edit the case' }).click()

  await test.step('the suite that one opens, the other shows', async () => {
    await expect(other.questions).toHaveText(['First walrus', 'Second', 'Third'])
  })

  await test.step('edits to different fields are both kept', async () => {
    for (const tab of [review, other]) await edit(tab, 'Second')
    await other.save({ Note: 'Their note' })
    await review.save({ Tags: 'mine' })
    for (const tab of [review, other]) await expect(tab.row('Second')).toContainText('Their notemine')
  })

  await test.step('an edit to the same field is shown before it is replaced', async () => {
    for (const tab of [review, other]) await edit(tab, 'Second')
    await other.save({ Note: 'Newer' })
    await review.dialog.getByLabel('Note').fill('Mine')
    await review.button('Save').click()
    await expect(review.dialog.getByRole('alert')).toContainText('“Newer”')
    await review.save({})
    await expect(other.row('Second')).toContainText('Mine')
  })

  await test.step('a case deleted elsewhere can be saved anew, and no case is renumbered', async () => {
    for (const tab of [review, other]) await edit(tab, 'Second')
    await other.button('Delete the case').click()
    await other.button(/^Press again/).click()
    await expect(other.questions).toHaveCount(2)
    await review.button('Save').click()
    await expect(review.dialog.getByRole('alert')).toContainText('deleted in another tab')
    await review.button('Save as a new case').click()
    await expect(other.row('Third')).toContainText('#3')
    await expect(other.row('Second')).toContainText('#4')
  })
})

test('a double click judges one case, and Escape and a visit to Build lose nothing', async ({ page }) => {
  const review = await withCases(page)
  await review.show('Unreviewed')
  const box = await review.row('First').getByRole('button', { name: 'Approve' }).boundingBox()
  await page.mouse.move(box.x + 8, box.y + 8)
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount })
    await page.mouse.up({ clickCount })
    await expect(review.questions).toHaveText(['Second', 'Third'])
  }

  const comment = review.row('Third').getByRole('button', { name: 'Comment' })
  await comment.click()
  await review.dialog.getByLabel('Comment').fill('Half a thought')
  await page.keyboard.press('Escape')
  for (const name of ['Build', 'Review']) await page.getByRole('tab', { name }).click()
  await comment.click()
  await review.save({})
  await expect(review.row('Third')).toContainText('Half a thought')
  await expect(review.questions).toHaveText(['Second', 'Third'])
})

test('a colleague who opens the whole suite sees its rules, and so its verdicts', async ({
  page,
  browser,
  baseURL,
}, testInfo) => {
  const review = await withCases(page)
  await page.getByLabel('Risky question phrases').fill('“walrus”、narwhal')
  await expect(review.row('First')).toContainText('Fixed')
  await review.row('First').getByRole('button', { name: 'Approve' }).click()
  await expect(review.row('First')).toContainText('Approved')
  const backup = await review.export('Whole suite', testInfo.outputPath('suite.json'))

  const elsewhere = await browser.newContext({ baseURL })
  const colleague = reviewPage(await elsewhere.newPage())
  await colleague.open()
  await colleague.import('Three.suite.json', Buffer.from(backup))
  await expect(colleague.row('First')).toContainText(/Fixed.*Approved/)
  await elsewhere.close()
})

test('what the first release kept in the browser opens whole', async ({ page }) => {
  // That release's own storage, after a review. Never edit it.
  const stored = JSON.parse(readFileSync(new URL('storage.v1.json', import.meta.url), 'utf8'))
  await page.goto('./icon.svg')
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage)
    const request = indexedDB.open('keyval-store')
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('keyval')
      for (const [key, value] of Object.entries(stored.indexedDB)) store.put(value, key)
    }
    await new Promise((resolve) => request.addEventListener('success', resolve))
  }, stored)
  const review = reviewPage(page)
  await review.open()
  await expect(page.getByLabel('Suite', { exact: true })).toContainText('三季度')
  await expect(review.row('小道消息')).toContainText(/#1.*先看这条.*Approved/)
  await expect(page.getByLabel('Risky question phrases')).toHaveValue('小道消息')
  await expect(review.row('dividends')).toContainText(/as analyst.*Approved/)
  await expect(review.row('请回电')).toContainText('Rejected太简短。Too curt.')
})
