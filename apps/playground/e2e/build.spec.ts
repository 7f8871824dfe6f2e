import { expect, test } from './fixtures'
import { carry, centreOf, openScreen, QUESTION, SIX } from './screen'

test('a newcomer drags a layer in, reorders the stack, asks, and sees what every hook did', async ({
  page,
  site,
}) => {
  const requested: string[] = []
  page.context().on('request', (request) => requested.push(request.url()))
  const screen = await openScreen(page)
  await expect(screen.rows).toHaveText(SIX)

  await carry(page, screen.palette.getByText('cache'), screen.stack.getByText('budget'))
  await page.mouse.up()
  await expect(screen.rows).toHaveText(SIX.toSpliced(4, 0, 'cache'))
  await carry(page, screen.stack.getByText('pii'), screen.stack.getByText('guardrail'))
  await page.mouse.up()
  await expect(screen.rows).toHaveText([
    'logging',
    'rateLimit',
    'pii',
    'guardrail',
    'cache',
    'budget',
    'trace',
  ])

  const lengths = await screen.answer.evaluateHandle((answer) => {
    const seen = new Set<number>()
    new MutationObserver(() => seen.add(answer.textContent.length)).observe(answer, {
      subtree: true,
      characterData: true,
      childList: true,
    })
    return seen
  })
  await screen.ask(QUESTION)

  const hooks = await screen.timeline.getByRole('listitem').allTextContents()
  expect(hooks.slice(0, 9)).toEqual([
    'logging · beforeAgent: passed',
    'rateLimit · beforeAgent: passed',
    'pii · beforeAgent: passed',
    'guardrail · beforeAgent: flagged',
    'pii · beforeModel: changed',
    'guardrail · beforeModel: changed',
    'budget · beforeModel: passed',
    'cache · wrapModelCall: entered',
    'budget · wrapModelCall: entered',
  ])
  expect(hooks.filter((hook) => hook.includes('afterAgent')).map((hook) => hook.split(' ')[0])).toEqual([
    'trace',
    'cache',
    'logging',
  ])
  await expect(page.getByText('high_risk_investment_request')).toBeVisible()
  await expect(screen.region('You typed')).toHaveText(QUESTION)
  await expect(screen.saw).toContainText('我的手机[PHONE_1]')
  await expect(screen.saw).not.toContainText('13812345678')
  await expect(screen.region('Model said')).toContainText('[PHONE_1]')
  await expect(screen.answer).toHaveText(/13812345678。\s*仅供研究参考，不构成投资建议。$/)
  expect(await lengths.evaluate((seen) => seen.size), 'the answer grew in steps').toBeGreaterThan(2)

  await screen.mark('pii · beforeModel').first().click()
  await expect(screen.inspector).toContainText('Hid 1 phone number.')
  await expect(screen.inspector.getByRole('deletion')).toHaveText('13812345678')
  await expect(screen.inspector.getByRole('insertion')).toHaveText('[PHONE_1]')
  expect(requested.filter((url) => !url.startsWith(site))).toEqual([])
})

test.describe(() => {
  test.use({ reducedMotion: 'reduce' })

  test('a rate limit lasts between runs and across a reorder, and turns the path early for that user alone', async ({
    page,
  }) => {
    const screen = await openScreen(page)
    await screen.setOption('rateLimit', 'maxRequests', '1')
    await screen.inspector.getByLabel('windowSeconds').fill('600')
    await screen.ask('Hello')
    await screen.rowAction('Move trace up')
    await screen.ask('Hello again')
    await expect(screen.timeline.getByRole('listitem')).toHaveText([
      /logging · beforeAgent/,
      /rateLimit · beforeAgent: blocked/,
      /logging · afterAgent/,
    ])
    await expect(screen.timeline.getByText('not reached')).toHaveCount(5)
    await expect(screen.saw).toHaveText('Nothing reached the model.')
    await expect(screen.answer).toContainText('Refused by rateLimit.')
    await page.getByLabel('User', { exact: true }).selectOption('bob')
    await screen.ask('Hello')
    await expect(screen.answer).toContainText('mock stock assistant')
  })

  test('order warnings show during a drag, and their button mends the order', async ({ page }) => {
    const screen = await openScreen(page)
    const warnings = page.getByRole('list', { name: 'Order warnings' })
    await carry(page, screen.stack.getByText('budget'), screen.stack.getByText('guardrail'))
    await expect(warnings).toContainText('budget shortens the context before pii reads it')
    await page.mouse.up()
    await screen.button('Move pii above budget').click()
    await expect(screen.rows).toHaveText(['logging', 'rateLimit', 'pii', 'budget', 'guardrail', 'trace'])
    await expect(warnings).toBeEmpty()
  })

  test('a layer dropped away from the stack is not added', async ({ page }) => {
    const screen = await openScreen(page)
    await carry(page, screen.palette.getByText('cache'), screen.answer)
    await page.mouse.up()
    await screen.button('Add retry').click()
    await expect(screen.rows).toHaveText(SIX.toSpliced(4, 0, 'retry'))
  })

  test('the keyboard adds and moves layers, and Escape cancels', async ({ page }) => {
    const screen = await openScreen(page)
    const move = async (name: string, places: number[], last: string) => {
      await screen.button(`Drag ${name}`).last().focus()
      for (const [index, place] of places.entries()) {
        await page.keyboard.press(index ? 'ArrowDown' : 'Space')
        await expect(page.getByText(`${name} is at position ${place} of`)).toBeAttached()
      }
      await page.keyboard.press(last)
      await expect(page.getByText('is at position')).toHaveCount(0)
      // The library hands the focus back to the dropped layer a frame after it has let go.
      await expect(page.locator('[data-dnd-dragging], [data-dnd-dropping]')).toHaveCount(0)
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      )
    }
    await move('guardrail', [3, 4, 5], 'Space')
    await expect(screen.rows).toHaveText(['logging', 'rateLimit', 'pii', 'budget', 'guardrail', 'trace'])
    await move('logging', [1, 2], 'Escape')
    await move('cache', [1, 2], 'Space')
    await expect(screen.rows).toHaveText([
      'logging',
      'cache',
      'rateLimit',
      'pii',
      'budget',
      'guardrail',
      'trace',
    ])
  })

  test('a layer that is switched off or removed takes no part', async ({ page }) => {
    const screen = await openScreen(page)
    await page.getByRole('switch', { name: 'pii on' }).click()
    await screen.button('Remove guardrail').click()
    await screen.ask(QUESTION)
    await expect(screen.saw).toContainText('13812345678')
    await expect(screen.timeline.getByText('not in this run')).toHaveCount(1)
    await expect(screen.answer).toContainText('建议在')
    await expect(screen.answer).not.toContainText('仅供研究参考')
  })

  test('the chat remembers earlier turns, and Stop ends a stalled one', async ({ page }) => {
    const screen = await openScreen(page)
    await screen.ask('我的手机13812345678')
    await screen.ask('我的手机是多少？')
    await expect(screen.saw).toContainText('and 2 earlier messages')
    await expect(screen.answer).toContainText('13812345678')
    await page.getByLabel('Behaviour').selectOption('stalls')
    await screen.query.fill('Hello')
    await screen.send.click()
    await expect(screen.mark('Model mock: running')).toBeVisible()
    await screen.button('Stop').click()
    await expect(screen.answer).toHaveText('Stopped.')
    await expect(screen.mark('logging · afterAgent')).toBeVisible()
    await screen.button('Show turn 1').click()
    await expect(screen.region('You typed')).toHaveText('我的手机13812345678')
  })

  test('any run can be added to the review suite', async ({ page }) => {
    const screen = await openScreen(page)
    await screen.ask('Is the moon made of cheese?')
    await screen.button('Add to review').click()
    await expect(page.getByText('Added to the Review suite.')).toBeVisible()
    await screen.tab('Review').click()
    await page.getByRole('searchbox').fill('moon')
    await expect(page.getByText('Is the moon made of cheese?').first()).toBeVisible()
  })
})

test.describe(() => {
  test.use({ hasTouch: true })

  test('a finger drags a layer in', async ({ page }) => {
    const screen = await openScreen(page)
    const touch = await page.context().newCDPSession(page)
    const [from, to] = [
      await centreOf(screen.button('Drag cache')),
      await centreOf(screen.stack.getByText('budget')),
    ]
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] })
    for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] })
    }
    await expect(page.getByText('cache is at position 5 of 7')).toBeAttached()
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await expect(screen.rows).toHaveText([
      'logging',
      'rateLimit',
      'guardrail',
      'pii',
      'cache',
      'budget',
      'trace',
    ])
  })
})
