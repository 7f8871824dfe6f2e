import { expect, test } from './fixtures'
import { openScreen } from './screen'

test.use({ reducedMotion: 'reduce' })

test('each of the six layers has an example that shows it at work', async ({ page }) => {
  const screen = await openScreen(page)
  for (const [example, sentence] of [
    ['Plain quote', 'Logged how the run ended.'],
    ['Burst', 'this user has had 30 requests in 60 s'],
    ['Risky question', 'Flagged the question as a high-risk investment request.'],
    ['Personal data', 'Hid 1 name, 1 email address.'],
    ['Runaway loop', 'it reached its limit on model calls'],
    ['Parallel tools', 'Recorded the run for a trace'],
  ] as const) {
    await screen.button(example).click()
    await expect(screen.inspector).toContainText(sentence)
    await screen.settled()
  }
  await expect(screen.timeline).toContainText('2 tools in parallel')
  await screen.tab('Log').click()
  await expect(page.getByRole('tabpanel', { name: 'Log' })).toContainText('run finish')
})

test('a tool’s result is folded down to what pii wrote in it, and opens whole', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.button('Personal data').click()
  await screen.settled()
  const fold = screen.saw.getByRole('button', { expanded: false })
  await expect(fold).toHaveText(/account/i)
  await expect(screen.saw).toContainText(/Tool result \w+\[[A-Z]+_\d\]/)
  await expect(screen.saw).not.toContainText('{')
  await fold.click()
  await expect(screen.saw).toContainText(/\{.*"\[PHONE_\d\]".*\}/)
})

for (const [layer, example, sentence] of [
  ['cache', 'Asked twice', 'Answered from the cache'],
  ['retry', 'Flaky model', 'Try 2 failed with 503'],
  ['fallback', 'Model down', 'switched to mock-backup'],
  ['timeout', 'Stalled model', 'the model sent nothing for 3 s'],
  ['quota', 'Heavy user', 'quota of model calls is used up'],
] as const) {
  test(`${layer} comes from the palette with an example`, async ({ page }) => {
    const screen = await openScreen(page)
    await screen.button(`Add ${layer}`).click()
    await screen.button(example).click()
    await expect(screen.inspector).toContainText(sentence)
  })
}

test('an order waits for a person, who may approve, edit or reject it', async ({ page }) => {
  const screen = await openScreen(page)
  const dialog = page.getByRole('dialog', { name: 'Allow placeOrder to run?' })
  await screen.preset('An order needs approval')
  await expect(dialog.getByLabel('Arguments')).toHaveValue(/"qty": 500/)
  await screen.button('Approve').click()
  await expect(screen.answer).toContainText('bought 500 shares')
  await expect(screen.mark('approval · confirmToolCall: approved')).toBeVisible()

  await screen.button('Run again').click()
  await dialog.getByLabel('Arguments').fill('{ "symbol": "AAPL", "qty": ')
  await expect(screen.button('Approve as edited')).toBeDisabled()
  await dialog.getByLabel('Arguments').fill('{ "symbol": "AAPL", "qty": 0 }')
  await screen.button('Approve as edited').click()
  await expect(dialog.getByRole('alert')).toContainText(/nothing has run.*qty/)
  await dialog.getByLabel('Arguments').fill('{ "symbol": "AAPL", "qty": 5 }')
  await screen.button('Approve as edited').click()
  await expect(screen.answer).toContainText('bought 5 shares')

  await screen.button('Run again').click()
  await dialog.press('Escape')
  await expect(screen.inspector).toContainText('A person rejected placeOrder')
  await screen.settled()
  await expect(screen.mark('getQuote: passed')).toBeVisible()
  await expect(screen.mark(/^placeOrder/)).toHaveCount(0)
})

test('order matters: swapped, retry gets its turn', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.preset('Order matters')
  await expect(screen.mark('Model mock-backup: passed')).toBeVisible()
  await screen.button('Swap them and compare').click()
  await expect(screen.region('Path of the new run').getByRole('button', { name: /^Model/ })).toHaveText([
    /mock: failed/,
    /mock: failed/,
    /mock: passed/,
  ])
})

test('an analyst skips the guardrail and gets a larger budget', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.preset('An analyst skips the guardrail')
  await expect(screen.answer).toContainText('Not investment advice.')
  await expect(page.getByText('2 / 3', { exact: true })).toBeVisible()
  await screen.button('Ask as an analyst and compare').click()
  await page.getByRole('dialog').press('Escape')
  await expect(screen.answer).toContainText('I recommend buying')
  await expect(screen.mark('guardrail')).toHaveCount(0)
  await expect(page.getByText('2 / 20', { exact: true })).toBeVisible()
})

test('a runaway loop meets the budget, and the meters show it', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.preset('A runaway loop meets the budget')
  await expect(screen.answer).toContainText('Refused by budget.')
  await expect(page.getByRole('definition')).toHaveText([
    '3 / 3',
    '2 / 12',
    /^\d+ \/ 2,000$/,
    /^0\.0+\d+ \/ 0\.01$/,
    /^\d+ \/ 100,000$/,
  ])
})

test('a burst fills the sliding window, which counts down and opens again', async ({ page }) => {
  await page.clock.install()
  const screen = await openScreen(page)
  await screen.preset('A burst meets the sliding window')
  await expect(screen.answer).toContainText('Refused by rateLimit.')
  await expect(page.getByRole('figure').locator('rect')).toHaveCount(5)
  await expect(page.getByRole('timer')).toHaveText(/Next request allowed in \d+ s/)
  await page.clock.fastForward(21_000)
  await expect(page.getByRole('timer')).toHaveText('A request is allowed now')
})

test('a flaky provider is a dip for each try', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.preset('A flaky provider')
  await expect(screen.mark('retry · wrapModelCall: 3 tries')).toBeVisible()
  await expect(screen.mark(/^Model/)).toHaveText([/503/, /503/, /passed/])
})

test('a cache hit turns the path before the model', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.preset('A cache hit')
  await expect(screen.mark('cache · wrapModelCall: answered early')).toBeVisible()
  await expect(screen.region('Model said')).toHaveText('The model was not called.')
})

test('the stream view shows the digits of a split phone number being held back', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.preset('A phone number split across chunks')
  await expect(screen.answer).toContainText('on [PHONE].')
  const chunk = page.getByRole('button', { name: /^Chunk \d+: -555/ })
  await expect(chunk).toHaveAttribute('data-held', 'true')
  await chunk.click()
  await expect(page.getByRole('tabpanel', { name: 'Stream' }).getByRole('mark')).toHaveText(/\+1 202-555$/)
  await expect(screen.answer).toHaveText(/^For details\D*$/)
})

test('the rate meter forgets a limit that has been edited', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.setOption('rateLimit', 'maxRequests', '1')
  await screen.ask('Hello')
  await expect(page.getByRole('figure')).toContainText('1 of 1 requests')
  await screen.setOption('rateLimit', 'maxRequests', '2')
  await expect(page.getByRole('figure')).toHaveCount(0)
  await screen.ask('Hello')
  await expect(page.getByRole('figure')).toContainText('1 of 2 requests')
})

test('with a cache in the stack, each example still shows its own layer, every time', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.importStack([
    { use: 'cache' },
    { use: 'retry', options: { baseDelayMs: 1 } },
    { use: 'timeout', options: { startSeconds: 1, idleSeconds: 1 } },
  ])
  for (const [example, sentence] of [
    ['Flaky model', 'Try 2 failed with 503'],
    ['Asked twice', 'Answered from the cache'],
    ['Flaky model', 'Try 2 failed with 503'],
    ['Stalled model', 'Aborted the call'],
  ]) {
    await screen.button(example).click()
    await expect(screen.inspector).toContainText(sentence)
    await screen.settled()
  }
})

test('+ puts fallback above retry whichever comes first, and the other order is warned of', async ({
  page,
}) => {
  const screen = await openScreen(page)
  await screen.importStack([])
  await screen.button('Add retry').click()
  await screen.button('Add fallback').click()
  await expect(screen.rows).toHaveText(['fallback', 'retry'])
  await screen.rowAction('Move retry up')
  await expect(screen.button('Move fallback above retry')).toBeVisible()
})

test('Undo after a preset brings back the user and the behaviour too, even after a reload', async ({
  page,
}) => {
  const screen = await openScreen(page)
  const [user, behaviour] = [page.getByLabel('User', { exact: true }), page.getByLabel('Behaviour')]
  await user.selectOption('carol')
  await behaviour.selectOption('promises')
  await screen.preset('A runaway loop meets the budget')
  await expect(behaviour).toHaveValue('loops')
  await screen.button('Undo').click()
  await expect(page.getByRole('note')).toHaveCount(0)
  await screen.button('Redo').click()
  await expect(behaviour).toHaveValue('loops')
  await page.reload()
  await screen.button('Undo').click()
  await expect(user).toHaveValue('carol')
  await expect(behaviour).toHaveValue('promises')
})

test('arrow keys and letters on the closed Preset list replace nothing', async ({ page }) => {
  const screen = await openScreen(page)
  for (const key of ['ArrowDown', 'ArrowRight', 'End', 'a']) {
    await page.getByRole('combobox', { name: 'Preset' }).press(key)
    await page.keyboard.press('Escape')
  }
  await expect(screen.button('Undo')).toBeDisabled()
})
