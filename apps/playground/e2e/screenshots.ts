import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { launchOptions } from '../../../scripts/chromium.js'
import { serveSite } from '../scripts/site.js'
import { QUESTION } from './screen.js'

const PICTURES = [
  { file: 'playground.png', locale: 'en-US', query: 'Query', answered: 'Answered' },
  { file: 'playground.zh.png', locale: 'zh-CN', query: '问题', answered: '已回答' },
]

const site = await serveSite()
const browser = await chromium.launch(launchOptions())
try {
  for (const { file, locale, query, answered } of PICTURES) {
    const page = await browser.newPage({
      locale,
      viewport: { width: 1366, height: 768 },
      deviceScaleFactor: 1.5,
    })
    await page.goto(site.url)
    await page.getByRole('textbox', { name: query }).fill(QUESTION)
    await page.keyboard.press('Enter')
    await page.getByText(answered, { exact: true }).waitFor()
    await page.getByRole('button', { name: 'pii · beforeModel' }).first().click()
    await page.screenshot({
      path: fileURLToPath(new URL(`../../../docs/images/${file}`, import.meta.url)),
      animations: 'disabled',
    })
  }
} finally {
  await browser.close()
  await site.close()
}
