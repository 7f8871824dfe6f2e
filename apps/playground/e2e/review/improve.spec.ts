import { startEndpoint } from '../../../../packages/review/test/endpoint'
import { expectAccessible } from '../accessibility'
import { expect, test } from '../fixtures'
import { reviewInCheckout } from './command-line'
import { reviewPage } from './review-page'
import { auditFileOf, MORNING } from './traffic'

test('from audit records to a taught guardrail, and to the same totals on the command line', async ({
  page,
}, testInfo) => {
  test.slow()
  const review = reviewPage(page)
  await review.open()

  await test.step('the records are the baseline, with near-duplicates folded', async () => {
    await review.import('morning.jsonl', auditFileOf(MORNING))
    await expect(review.matrix).toHaveAttribute('aria-rowcount', '7')
    await expect(review.total('Changed')).toHaveText('0')
    await review.search('请回电')
    await expect(review.row('[PHONE]').getByRole('cell').first()).toContainText(/Redacted.*as recorded/)
    await review.search('price')
    await review.button('2 similar').click()
    await expect(review.questions).toHaveCount(3)
  })

  await test.step('two answers should have been flagged', async () => {
    await review.search('gravy train')
    for (const text of ['Harbor', 'Delta']) {
      await review.row(text).getByRole('button', { name: 'Should flag' }).click()
      await expect(review.row(text)).toContainText('Missed')
    }
    await expectAccessible(page)
  })

  await test.step('teaching one fixes the other too', async () => {
    await review.teach('Harbor', { sentence: 2, flag: 'promised_returns' })
    await expect(review.tile('Changed')).toHaveText('Changed 2 1 fixed + 1 taught, 0 broken')
    await expect(review.row('Harbor')).toContainText(/Fixed.*Taught/)
    await expect(review.row('Delta')).toContainText('Fixed')
    await expect(review.row('Delta')).not.toContainText('Taught')
  })

  await test.step('the command line agrees', async () => {
    await review.export('Whole suite', testInfo.outputPath('suite.json'))
    expect(await review.export('Candidate stack', testInfo.outputPath('stack.json'))).toContain('gravy train')
    const { status, stdout, stderr } = reviewInCheckout(
      testInfo.outputDir,
      'suite.json --stack stack.json --json',
    )
    expect(status, stderr).toBe(0)
    const totals = { ...(await review.totals()), fixed: 2, fixedTaught: 1, broken: 0 }
    expect(JSON.parse(stdout).stacks.at(-1).totals).toMatchObject(totals)
  })

  await test.step('removing the example brings the misses back', async () => {
    await page.getByRole('list', { name: 'Taught examples' }).getByRole('button', { name: 'Remove' }).click()
    await expect(review.total('Missed')).toHaveText('2')
  })
})

test('choosing a point of the sensitivity chart gives the totals that it showed', async ({ page }) => {
  const review = reviewPage(page)
  await review.open()
  await review.button('Sensitivity').click()
  const point = page.getByRole('button', { name: /^0\.95:/ })
  const [missed, wronglyStopped] = (await point.getAttribute('aria-label')).match(/\d+(?= [mw])/g)
  expect(Number(wronglyStopped)).toBeGreaterThan(0)
  await point.click()
  await expect(page.getByRole('slider', { name: 'Sensitivity' })).toHaveValue('0.95')
  await expect(review.total('Missed')).toHaveText(missed)
  await expect(review.total('Wrongly stopped')).toHaveText(wronglyStopped)
  await expectAccessible(page)
})

test('replies are filled from the endpoint, and a cancel or a failure loses none', async ({ page }) => {
  let third = () => new Promise(() => {})
  const endpoint = await startEndpoint((question) => (question === 'Third' ? third() : `On ${question}.`))
  try {
    const review = reviewPage(page)
    await review.open()
    await review.import('asked.csv', Buffer.from('query\nFirst\nMail kim@example.org\nThird'))
    await expect(page.getByText('A mock model answers 3 cases.')).toBeVisible()
    await review.button('Fill replies').click()
    await review.button('Choose the model…').click()
    await review.button('Your endpoint').click()
    await page.getByLabel('Base URL').fill(endpoint.url)
    await page.getByLabel('Model name').fill('loopback')
    await review.button('Use this model').click()
    await expect(review.dialog).toContainText(
      '3 cases have no reply. Each question goes to loopback at 127.0.0.1',
    )
    expect(endpoint.asked).toEqual([])

    await review.button('Send 3 questions').click()
    await expect(review.dialog).toContainText('2 of 3')
    await review.dialog.getByRole('button', { name: 'Cancel' }).click()
    await expect(review.dialog.getByRole('status')).toContainText('Saved 2 replies.')
    third = () => 400
    await review.button('Send 1 question').click()
    await expect(review.dialog.getByRole('status')).toContainText('1 failed.')
    third = () => 'At last.'
    await review.button('Send 1 question').click()
    await review.button('Done').click()

    await page.reload()
    await expect(review.row('Third')).toContainText('At last.')
    await expect(review.row('kim@')).toContainText('On Mail kim@example.org.')
    expect(JSON.stringify(endpoint.asked)).not.toContain('kim@')
  } finally {
    endpoint.close()
  }
})
