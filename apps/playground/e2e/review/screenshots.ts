// Takes the pictures in docs/review.md.
import { fileURLToPath } from 'node:url'
import { chromium, expect } from '@playwright/test'
import { launchOptions } from '../../../../scripts/chromium.js'
import { serveSite } from '../../scripts/site.js'
import { reviewPage } from './review-page.js'
import { auditFileOf, MORNING } from './traffic.js'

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
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    reducedMotion: 'reduce',
  })
  const review = reviewPage(page)
  const path = (name: string) =>
    fileURLToPath(new URL(`../../../../docs/images/review-${name}.png`, import.meta.url))

  await review.open()
  await page.screenshot({ path: path('start') })

  await review.button('Sensitivity').click()
  await page.getByRole('button', { name: /^0\.50:/ }).waitFor()
  await page.getByRole('region', { name: 'Chart' }).screenshot({ path: path('sensitivity') })

  await review.choose('Customer questions.csv', Buffer.from(SPREADSHEET))
  await review.dialog.getByRole('alert').waitFor()
  await review.dialog.screenshot({ path: path('import') })
  await page.keyboard.press('Escape')

  await review.import('monday.jsonl', auditFileOf(MORNING))
  await page.screenshot({ path: path('traffic') })

  await review.search('gravy')
  for (const text of ['Harbor', 'Delta'])
    await review.row(text).getByRole('button', { name: 'Should flag' }).click()
  await expect(review.total('Missed')).toHaveText('2')
  await review.teach('Harbor', { sentence: 2, flag: 'promised_returns' })
  await expect(review.total('Changed')).toHaveText('2')
  await page.getByRole('button', { name: 'Dismiss' }).click()
  await page.screenshot({ path: path('teach') })
} finally {
  await browser.close()
  await site.close()
}
