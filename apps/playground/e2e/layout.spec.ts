import { gzipSync } from 'node:zlib'
import { expectAccessible } from './accessibility'
import { expect, test } from './fixtures'
import { carry, openScreen, QUESTION } from './screen'

test.use({ reducedMotion: 'reduce' })

const WHOLE = { ratio: 0.99 }

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1366, height: 768 },
]) {
  test(`at ${viewport.width}x${viewport.height}, question, timeline and answer are in view with up to 15 layers`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport)
    const screen = await openScreen(page)
    for (const added of [
      [],
      ['retry', 'cache', 'timeout'],
      ['fallback', 'quota', 'approval', 'grounding', 'untrusted', 'audit'],
    ]) {
      for (const layer of added) await screen.button(`Add ${layer}`).click()
      await screen.ask(QUESTION)
      for (const part of [
        screen.query,
        screen.palette,
        screen.stack,
        screen.timeline,
        screen.answer,
        screen.turns.last(),
      ])
        await expect(part).toBeInViewport(WHOLE)
      await expect(screen.chat.getByText('仅供研究参考').last()).toBeInViewport(WHOLE)
    }
    await expect(screen.rows).toHaveCount(15)
  })
}

test('before its first run, the page loads under 200 kB of gzipped JavaScript', async ({ page }) => {
  const scripts: Promise<Buffer>[] = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()))
  const screen = await openScreen(page)
  await screen.button('Add cache').click()
  await screen.query.fill('Hello')
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length)
  expect(sizes.length).toBeGreaterThan(0)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000)
})

test('in a tall stack, a dragged layer lands where its preview was', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  const screen = await openScreen(page)
  for (const layer of ['retry', 'cache', 'timeout']) await screen.button(`Add ${layer}`).click()
  for (const [from, to] of [
    ['logging', 'timeout'],
    ['budget', 'guardrail'],
    ['pii', 'cache'],
  ]) {
    // The rows are still sliding after the last drop, and a press would land on a neighbour.
    await page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState !== 'running'),
    )
    await screen.stack.getByText(from).hover()
    await carry(page, screen.stack.getByText(from), screen.stack.getByText(to))
    const preview = page.getByText(`${from} is at position`)
    await expect(preview).toBeAttached()
    const place = Number(/position (\d+)/.exec(await preview.innerText())?.[1])
    await page.mouse.up()
    await expect(screen.rows.nth(place - 1)).toHaveText(from)
  }
})

test.describe('at 390 px', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

  test('the whole job can be done', async ({ page }) => {
    const screen = await openScreen(page)
    await screen.button('Add cache').tap()
    await screen.button('Move cache up').tap()
    await screen.ask(QUESTION)
    for (const part of [screen.timeline, screen.region('You typed'), screen.answer, screen.query])
      await expect(part).toBeInViewport(WHOLE)
    await screen.mark('guardrail · afterModel: changed').tap()
    await expect(screen.inspector.getByText('Added the disclaimer')).toBeInViewport()
    const overflow = await page
      .getByRole('tabpanel', { name: 'Build' })
      .evaluate((panel) => panel.scrollWidth - innerWidth)
    expect(overflow).toBe(0)
    await expectAccessible(page)
  })

  test('Send empties the box and leaves Stop in view', async ({ page }) => {
    const screen = await openScreen(page)
    await page.getByLabel('Behaviour').selectOption('stalls')
    await screen.query.fill('Hello')
    await screen.send.tap()
    await expect(screen.mark('Model mock: running')).toBeInViewport()
    await expect(screen.button('Stop')).toBeInViewport(WHOLE)
    await expect(screen.query).toHaveValue('')
  })

  test('nothing in the Export dialog overlaps', async ({ page }) => {
    const screen = await openScreen(page)
    await screen.button('Export').tap()
    await screen.tab('TypeScript').tap()
    const controls = await page.getByRole('dialog').locator('button, textarea').all()
    const boxes = await Promise.all(controls.map((control) => control.boundingBox()))
    const spilling = (buttons) => buttons.filter((button) => button.scrollWidth > button.clientWidth).length
    expect(await page.getByRole('dialog').getByRole('button').evaluateAll(spilling)).toBe(0)
    const overlaps = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([])
  })
})
