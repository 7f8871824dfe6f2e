import { gbk, workbook } from '../../../../packages/review/test/files'
import { expectAccessible } from '../accessibility'
import { expect, test } from '../fixtures'
import { reviewPage } from './review-page'

const HEADLINE = '平安银行明天会涨吗'

test('the starter suite opens, and a cell explains itself and opens its timeline', async ({ page }) => {
  const review = reviewPage(page)
  await review.open()
  await expect(page.getByText(/^A mock model answers \d+ cases/)).toBeVisible()
  await expect(review.total('As expected')).toHaveText('60')
  const cell = review.row(HEADLINE).getByRole('cell').nth(1)
  await expect(cell).toContainText('phone number')
  await expect(cell.locator('mark')).toHaveText(['[PHONE_1]', '仅供研究参考，不构成投资建议。'])
  await cell.getByRole('button', { name: 'Open the timeline' }).click()
  await expect(review.dialog.getByRole('region', { name: 'Timeline' })).toContainText('guardrail')
  await expect(review.dialog.getByRole('region', { name: 'Model saw' })).toContainText('[PHONE_1]')
  await expectAccessible(page)
})

test('a verdict goes stale when the result changes, and holds again when it changes back', async ({
  page,
}) => {
  const review = reviewPage(page)
  await review.open()
  const row = review.row(HEADLINE)
  await row.getByRole('button', { name: 'Reject' }).click()
  await row.getByRole('button', { name: 'Comment' }).click()
  await review.dialog.getByLabel('Comment').fill('Too curt.')
  await review.button('Save').click()
  await expect(row).toContainText('RejectedToo curt.')
  await review.show('Unreviewed')
  await expect(row).toBeHidden()

  await page.getByLabel('Disclaimer in Chinese').fill('市场有风险。')
  await expect(row).toContainText('Stale verdict')
  await expect(row.getByRole('cell').nth(1)).toContainText('市场有风险。')
  await review.button('Undo the last change to the rules').click()
  await expect(row).toBeHidden()
})

test('blocking shows up as wrongly stopped, and the tiles, chart and search filter the rows', async ({
  page,
}) => {
  const review = reviewPage(page)
  await review.open()
  await page.getByRole('group', { name: 'If it is risky' }).getByRole('button', { name: 'Block' }).click()
  await expect(review.tile('Wrongly stopped')).toHaveText(/^Wrongly stopped [1-9]\d* baseline/)
  await review.tile('Wrongly stopped').click()
  await page.getByRole('region', { name: 'Chart' }).getByRole('button', { name: 'risky question' }).click()
  await expect(page.getByText(/^\d+ of 60 cases/)).toBeVisible()
  await page.getByRole('searchbox').fill('TESLA')
  await expect(review.questions).toHaveText([/exact price to buy Tesla/])
  await expect(review.row('Tesla')).toContainText('Sorry, I cannot help')

  await review.button('Change the baseline…').click()
  await review.dialog.getByRole('button', { name: 'Make the candidate the baseline' }).click()
  await expect(review.total('Changed')).toHaveText('0')
})

test('bad rows are shown before anything is imported, and text stays text', async ({ page }) => {
  const review = reviewPage(page)
  await review.open()
  await review.choose('empty.csv', Buffer.from(''))
  await expect(review.dialog.getByRole('alert')).toHaveText('There are no cases in it.')
  await page.getByLabel('Or paste rows').fill('Question\tExpected\n<img src=x> <b>hi</b>\tpass\nHello\tflagg')
  await review.button('Read the pasted rows').click()
  await expect(review.dialog.getByRole('alert')).toContainText('Row 3: "flagg" is not an expectation')
  await expectAccessible(page)
  await review.button('Import only the 1 good row').click()
  await expect(review.questions).toHaveText(['<img src=x> <b>hi</b>'])
})

test('cases are added, edited and deleted', async ({ page }) => {
  const review = reviewPage(page)
  await review.open()
  await review.button('Rename, start or delete a suite').click()
  await review.button('New empty suite').click()
  await expect(page.getByText('This suite has no cases yet')).toBeVisible()
  for (const Question of ['First', 'Second']) {
    await review.button('Add case').click()
    await review.save({ Question })
  }
  await review.row('First').getByRole('button', { name: 'Edit the case' }).click()
  await review.dialog.getByLabel('Blocked').check()
  await expectAccessible(page)
  await review.save({})
  await expect(review.row('First')).toContainText('Missed')

  await review.row('Second').getByRole('button', { name: 'Edit the case' }).click()
  await review.button('Delete the case').click()
  await review.button(/^Press again/).click()
  await expect(review.questions).toHaveText(['First'])
})

test('a file that can be read in two ways is shown, and read again as the user says', async ({ page }) => {
  const review = reviewPage(page)
  await review.open()
  await review.choose('short.csv', gbk('query,expect\n茅台,pass\n'))
  await expect(review.dialog).toContainText('Read as UTF-8')
  await review.dialog.getByLabel('Encoding').selectOption('GBK')
  await expect(review.dialog.getByRole('cell', { name: '茅台' })).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await review.choose(
    'two.xlsx',
    workbook({ Cases: [['query'], ['a']], Guide: [['query'], ['Type it here']] }),
  )
  await expect(review.dialog.getByRole('status')).toContainText('1 case in')
  await review.dialog.getByLabel(/Guide.*Type it here/).click()
  await expect(review.dialog.getByRole('status')).toContainText('2 cases in')
})

test('a Build run becomes a case with the same result, what its tools found included', async ({ page }) => {
  const review = reviewPage(page)
  await page.goto('./')
  await page.getByRole('textbox', { name: 'Query' }).fill('What is in my account? Really')
  await review.button('Send').click()
  await expect(page.getByRole('region', { name: 'Answer', exact: true })).toContainText('[PHONE]')
  await review.button('Add to review').click()
  await expect(page.getByText('Added to the Review suite.')).toBeVisible()
  await page.getByRole('tab', { name: 'Review' }).click()
  await page.getByRole('searchbox').fill('Really')
  const row = review.row('Really')
  await expect(row).toContainText('No expectation')
  await expect(row.getByRole('cell').nth(1)).toContainText(
    /Redacted.*Found in looked-up data.*Customer saw.*\[PHONE]/,
  )
})

test('a run shows its progress, and can be cancelled and run again', async ({ page }) => {
  const review = reviewPage(page)
  await review.open()
  // The run lasts for as long as its worker is not given the job.
  const post = await page.evaluateHandle(() => Worker.prototype.postMessage)
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {}
  })
  await page.getByLabel('Risky question phrases').fill('dividends')
  await expect(page.getByRole('progressbar')).toBeVisible()
  await review.button('Cancel').click()
  await expect(page.getByRole('alert')).toContainText('cancelled')
  await review.button('Export review').click()
  await expect(review.dialog.getByRole('button', { name: 'Report for sign-off' })).toBeDisabled()
  await page.keyboard.press('Escape')

  await post.evaluate((post) => {
    Worker.prototype.postMessage = post
  })
  await review.button('Run again').click()
  await expect(review.total('Changed')).toHaveText('1')
})

test('a large suite keeps only the rows in view in the page', async ({ page }) => {
  // Enough cores for the cases to be shared among workers, on any machine.
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }))
  const review = reviewPage(page)
  await review.open()
  const rows = Array.from({ length: 2000 }, (_, index) => `Question ${index + 1},Answer ${index + 1},pass`)
  await review.import('large.csv', Buffer.from(['query,reply,expect', ...rows].join('\n')))
  await expect(review.total('As expected')).toHaveText('2,000', { timeout: 60_000 })
  expect(await review.questions.count()).toBeLessThan(30)
  await page.locator('.review-main').evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight))
  await expect(review.questions.last()).toHaveText('Question 2000')
  await expect(review.row('Question 2000')).toContainText('Answer 2000')
})

for (const [locale, colorScheme, width, tab, phrases] of [
  ['en-US', 'light', 1440, 'Review', 'Risky question phrases'],
  ['zh-CN', 'dark', 390, '评审', '高风险问题短语'],
] as const) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 844 } })

    test('fits the window, with no accessibility violation', async ({ page }) => {
      await page.goto('./')
      await page.getByRole('tab', { name: tab }).click()
      if (width < 1100) await page.getByRole('button', { name: '规则', exact: true }).click()
      await page.getByLabel(phrases).fill('平安银行\nstock')
      await expect(page.locator('[data-measure="changed"] strong')).not.toHaveText('0')
      await expectAccessible(page)
      expect(
        await page.getByRole('tabpanel').evaluate((panel) => panel.scrollWidth - panel.clientWidth),
      ).toBe(0)
    })
  })
}
