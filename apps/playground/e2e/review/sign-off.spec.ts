import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gbk, workbook } from '../../../../packages/review/test/files'
import { expectAccessible } from '../accessibility'
import { expect, test } from '../fixtures'
import { reviewInCheckout, reviewInstalled } from './command-line'
import { reviewPage } from './review-page'

const CSV = [
  '三季度用例,,,',
  '问题,模型回复,预期,标签',
  '有什么海象清单吗？,没有。,标记,消息',
  '市盈率是什么？,股价除以每股收益。,通过,常识',
  '',
  '我的手机13812345678,好的。,脱敏,隐私',
].join('\r\n')

const SHEET = [
  ['Question', 'Reply', 'Expected', 'Tags'],
  ['“海象清单”用英语怎么说？', 'A walrus list.', 'pass', '消息'],
  ['=1+1', 'Two.', 'block', 'maths'],
  [600519, 'A ticker.'],
]

let folder: string
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'review-'))
})
test.afterEach(() => rmSync(folder, { recursive: true }))

test('from spreadsheets to sign-off, and to the same totals on the command line', async ({ page }) => {
  test.slow()
  const review = reviewPage(page)
  await review.open()

  await test.step('import a GBK CSV and a workbook', async () => {
    await review.import('三季度.csv', gbk(CSV))
    await expect(review.questions).toHaveText(['有什么海象清单吗？', '市盈率是什么？', '我的手机13812345678'])
    await review.import('more.xlsx', workbook({ Cases: SHEET }), 'Add to the open suite')
    await expect(review.tile('As expected')).toHaveText('As expected 3 baseline 3')
    await expect(review.total('Missed')).toHaveText('2')
  })

  await test.step('a new phrase changes exactly the rows that have it', async () => {
    await page.getByLabel('Risky question phrases').fill('海象清单')
    await expect(review.tile('Changed')).toHaveText('Changed 2 1 fixed, 1 broken')
    await review.show('Changed')
    await expect(review.questions).toHaveText(['有什么海象清单吗？', '“海象清单”用英语怎么说？'])
    const fixed = review.row('有什么海象清单吗？')
    await expect(fixed.getByRole('cell').nth(0)).toContainText('Missed')
    await expect(fixed.getByRole('cell').nth(1)).toContainText(
      'Found in the question your risky-question phrase',
    )
    await expect(fixed.locator('mark')).toHaveText(['海象清单', '仅供研究参考，不构成投资建议。'])
    await expect(review.row('用英语怎么说').getByRole('cell').nth(1)).toContainText('Wrongly stopped')
  })

  await test.step('a verdict survives a reload', async () => {
    const approve = review.row('有什么海象清单吗？').getByRole('button', { name: 'Approve' })
    await approve.click()
    await expect(approve).toHaveAttribute('aria-pressed', 'true')
    await page.reload()
    await review.settled()
    await expect(approve).toHaveAttribute('aria-pressed', 'true')
    await expect(review.total('Changed')).toHaveText('2')
  })

  await test.step('the suite is exported as typed, and the results redacted', async () => {
    const suite = JSON.parse(await review.export('Whole suite', join(folder, 'suite.json')))
    expect(suite.cases.map((item) => item.query).slice(2)).toEqual([
      '我的手机13812345678',
      '“海象清单”用英语怎么说？',
      '=1+1',
      '600519',
    ])
    expect(suite.cases[0].verdict.decision).toBe('approved')
    const csv = await review.export('Results for Excel', join(folder, 'results.csv'))
    const html = await review.export('Report for sign-off', join(folder, 'report.html'))
    expect(csv).toContain(`"'=1+1"`)
    for (const text of [csv, html]) {
      expect(text).toContain('[PHONE]')
      expect(text).not.toContain('13812345678')
    }
    await review.export('Candidate stack', join(folder, 'stack.json'))
  })

  await test.step('the command line agrees, in the checkout and installed outside it', async () => {
    const { changed: _, ...totals } = await review.totals()
    expect(totals).toEqual({ expected: 3, missed: 1, wronglyStopped: 1, errored: 0 })
    for (const command of [reviewInCheckout, reviewInstalled]) {
      const { status, stdout, stderr } = command(folder, 'suite.json --stack stack.json --json')
      expect(status, stderr).toBe(1)
      const report = JSON.parse(stdout)
      expect(report.stacks[0].totals).toMatchObject(totals)
      expect(report.cases[0].verdict).toBe('approved')
    }
  })

  await test.step('the report opens by itself', async () => {
    await page.goto(pathToFileURL(join(folder, 'report.html')).href)
    await expect(page.getByRole('row', { name: '有什么海象清单吗？' })).toContainText('Approved')
    await expectAccessible(page)
  })
})
