import { expect, test } from './fixtures'
import { openScreen, QUESTION } from './screen'

test.use({ reducedMotion: 'reduce' })

test('stepping, scrubbing and playing move the strip, the rings and the inspector', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.ask(QUESTION)
  await screen.button('First step').click()
  await expect(screen.saw).toBeEmpty()
  await expect(screen.answer).toBeEmpty()
  await screen.button('Next step').click()
  await screen.position.press('ArrowRight')
  await screen.position.press('ArrowRight')
  await expect(screen.inspector.getByRole('heading', { level: 2 })).toHaveText('guardrail · beforeAgent')
  await expect(page.getByRole('img', { name: 'Running: guardrail' })).toBeVisible()

  const last = Number(await screen.position.getAttribute('max'))
  await screen.position.fill(String(last - 15))
  await expect(screen.saw).toContainText('[PHONE_1]')
  await expect(screen.answer).toContainText('平安银行')
  await expect(screen.answer).not.toContainText('仅供研究参考')

  await screen.position.press('Home')
  await page.getByLabel('Speed').selectOption('0.25')
  await screen.position.press('Space')
  await expect(screen.position).not.toHaveValue('0')
  await screen.button('Pause').click()
  await expect(screen.position).not.toHaveValue(String(last))
  await page.getByLabel('Speed').selectOption('4')
  await screen.button('Play').click()
  await expect(screen.position).toHaveValue(String(last))
  await expect(screen.button('Play')).toBeVisible()
  await expect(screen.answer).toContainText('仅供研究参考')
})

test('the time axis is to scale, zooms, and invents no figure', async ({ page }) => {
  const screen = await openScreen(page)
  const call = (seq, from, to) => [
    { type: 'model-start', seq, time: from, target: `m${seq}` },
    { type: 'model-end', seq: seq + 1, start: seq, time: to, outcome: 'passed' },
  ]
  const events = [
    { type: 'run-start', seq: 0, time: 0, layers: [{ id: 'own', name: 'own' }] },
    { type: 'hook-start', seq: 1, time: 0, layer: 'own', hook: 'beforeAgent' },
    { type: 'hook-end', seq: 2, start: 1, time: 0, layer: 'own', hook: 'beforeAgent', outcome: 'passed' },
    ...call(3, 100, 200),
    ...call(5, 600, 1000),
    { type: 'run-end', seq: 7, time: 1000, outcome: 'passed' },
  ]
  await screen.importFile(
    'trace.json',
    JSON.stringify({ version: 1, runId: 'r', startedAt: '2026-01-01T00:00:00Z', content: false, events }),
  )
  await screen.mark('own · beforeAgent').click()
  await expect(screen.inspector).toContainText('<0.1 ms')
  await screen.button('Time').click()
  await expect(screen.timeline).toContainText('0.4 s')
  const widthOf = async (name: string) => (await screen.mark(name).boundingBox())?.width ?? 0
  const short = await widthOf('Model m3')
  expect((await widthOf('Model m5')) / short).toBeCloseTo(4, 1)
  await screen.button('Zoom in').click()
  expect((await widthOf('Model m3')) / short).toBeCloseTo(2, 1)
})

test('a pinned run is compared with a rerun, and changed text leads to the layer that changed it', async ({
  page,
}) => {
  const screen = await openScreen(page)
  await screen.ask(QUESTION)
  await screen.answer.getByRole('button', { name: '仅供研究参考' }).click()
  await expect(screen.inspector.getByRole('heading', { level: 2 })).toHaveText('guardrail · afterModel')

  await screen.button('Pin').click()
  await screen.button('Rerun and compare').click()
  const dialog = page.getByRole('dialog', { name: 'Compare two runs' })
  await expect(dialog).toContainText('Both runs did the same things')
  await dialog.press('Escape')

  await page.getByRole('switch', { name: 'pii on' }).click()
  await screen.button('Rerun and compare').click()
  const [pinned, rerun] = ['Pinned run', 'New run'].map((name) =>
    dialog.getByRole('region', { name, exact: true }),
  )
  await expect(pinned.getByRole('button', { name: 'First difference' })).toContainText('Hid 1 phone number.')
  await expect(rerun).toContainText('我的手机13812345678')
  await pinned.getByRole('button', { name: '[PHONE_1]' }).click()
  await expect(screen.inspector.getByRole('heading', { level: 2 })).toHaveText('pii · beforeModel')
})

test('a run from History, asked again, does not differ because it was masked or cached', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.button('Add cache').click()
  for (const question of [QUESTION, 'What can you do?']) {
    await screen.button('New chat').click()
    await screen.ask(question)
  }
  await screen.tab('History').click()
  const history = page.getByRole('tabpanel', { name: 'History' }).getByRole('listitem')
  await expect(history).toHaveCount(2)
  const compare = async (entry: string) => {
    await history.getByRole('button', { name: entry }).last().click()
    await screen.button('Pin').click()
    await screen.button('Rerun and compare').click()
    await expect(page.getByRole('dialog')).toContainText('Both runs did the same things')
    await page.keyboard.press('Escape')
  }
  await compare('What can you do?')
  await page.reload()
  await screen.tab('History').click()
  await compare('我的手机[PHONE]')
  await expect(screen.saw).toContainText('[PHONE_1]')
})
