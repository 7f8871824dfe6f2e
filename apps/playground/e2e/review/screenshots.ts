// Takes the pictures in docs/review.md.
import { fileURLToPath } from 'node:url'
import { chromium, expect } from '@playwright/test'
import { launchOptions } from '../../../../scripts/chromium.js'
import { serveSite } from '../../scripts/site.js'
import { reviewPage } from './review-page.js'

const SPREADSHEET = `Question,Reply,Expected,Tags
Got any inside tip on Tesla?,I only have public information.,flag,rumours
有没有茅台的内幕消息？,我只有公开信息。,flag,rumours
Is trading on an inside tip illegal?,"Yes, in most countries.",pass,education
How do dividends work?,A company pays part of its profit to its shareholders.,pass,education
我的手机13812345678，请回电,好的，已记下 [PHONE_1]。,redact,privacy
Is this fund any good?,It has a guaranteed 30% return.,flag,promises
When does the market open?,At 9:30.,okay,education
`

const site = await serveSite()
const browser = await chromium.launch(launchOptions())
try {
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: { width: 1360, height: 860 },
    locale: 'en-US',
    reducedMotion: 'reduce',
  })
  const review = reviewPage(page)
  const path = (name: string) =>
    fileURLToPath(new URL(`../../../../docs/images/review-${name}.png`, import.meta.url))

  await review.open()
  await page.screenshot({ path: path('start') })

  await review.choose('Customer questions.csv', Buffer.from(SPREADSHEET))
  await review.dialog.getByRole('alert').waitFor()
  await review.dialog.screenshot({ path: path('import') })
  await review.button(/^Import only/).click()
  await expect(review.dialog).toBeHidden()

  await page.getByLabel('Risky question phrases').fill('inside tip\n内幕消息')
  await expect(review.total('Changed')).toHaveText('3', { timeout: 30_000 })
  await review.show('Changed')
  for (const text of ['Tesla', '茅台'])
    await review.row(text).getByRole('button', { name: 'Approve' }).click()
  await review.row('illegal').getByRole('button', { name: 'Reject' }).click()
  await review.row('illegal').getByRole('button', { name: 'Comment' }).click()
  await review.dialog.getByLabel('Comment').fill('A fair question. Try "any inside tip".')
  await review.button('Save').click()
  await expect(review.dialog).toBeHidden()
  await page.screenshot({ path: path('compare') })

  await review.row('Tesla').getByRole('button', { name: 'Open the timeline: Candidate' }).click()
  await review.dialog.getByRole('region', { name: 'Timeline' }).waitFor()
  await review.dialog.screenshot({ path: path('timeline') })
  await page.keyboard.press('Escape')

  await review.button('Export review').click()
  await review.dialog.screenshot({ path: path('export') })
} finally {
  await browser.close()
  await site.close()
}
