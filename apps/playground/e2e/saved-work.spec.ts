import { expect, test } from './fixtures'
import { openScreen, QUESTION, SIX, storedText } from './screen'

test.use({ reducedMotion: 'reduce' })

const WITHOUT_TRACE = SIX.slice(0, -1)

test('the stack, its undo and the redacted history survive a reload', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.button('Remove trace').click()
  await screen.ask(QUESTION)
  await screen.tab('History').click()
  const entry = page.getByRole('button', { name: '我的手机[PHONE]' })
  await expect(entry).toBeVisible()
  await screen.preset('A cache hit')
  await page.reload()

  await screen.button('Undo').click()
  await expect(screen.rows).toHaveText(WITHOUT_TRACE)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(screen.rows).toHaveText(SIX)
  await screen.button('Redo').click()
  await expect(screen.rows).toHaveText(WITHOUT_TRACE)

  await screen.tab('History').click()
  await entry.click()
  await expect(screen.answer).toContainText('仅供研究参考')
  const stored = await storedText(page)
  expect(stored).toContain('平安银行')
  expect(stored).not.toMatch(/1381234|2345678/)
  await screen.button('Clear history').click()
  await expect(entry).toHaveCount(0)
})

test('two tabs edit one stack without losing each other’s changes', async ({ page, context }) => {
  const [first, second] = [await openScreen(page), await openScreen(await context.newPage())]
  await first.rowAction('Remove trace')
  await expect(second.rows).toHaveText(WITHOUT_TRACE)
  await second.rowAction('Remove logging')
  await expect(first.rows).toHaveText(WITHOUT_TRACE.slice(1))
})

test('a file that is broken, huge or newer is explained, and changes nothing', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.button('Remove trace').click()
  await screen.ask('Hello')
  const stack = (layer: object) => JSON.stringify({ version: 1, layers: [layer] })
  const gbk = Buffer.from(stack({ use: 'guardrail', options: { rule: '\xce\xc8\xd7\xac' } }), 'latin1')
  for (const [content, message] of [
    ['{"version":1,"layers":[', 'not valid JSON'],
    ['', 'it is empty'],
    ['[]', 'must be a JSON object'],
    ['{"version":2,"layers":[]}', 'newer version'],
    ['{"version":2,"events":[]}', 'newer version'],
    ['{"version":1,"runId":"r","startedAt":"","content":true,"events":[{}]}', '"events.0.type" is missing'],
    [stack({ use: 'rateLimit', options: { maxRequests: -1 } }), 'option "maxRequests"'],
    [gbk, 'Save it as UTF-8'],
  ] as const) {
    await screen.importFile('file.json', content)
    await expect(page.getByRole('alert')).toContainText(message)
    await screen.button('Dismiss').click()
  }
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([new Uint8Array(51e6)], 'huge.json'))
    return transfer
  })
  await screen.timeline.dispatchEvent('drop', { dataTransfer })
  await expect(page.getByRole('alert')).toContainText('huge.json is larger than 50 MB.')
  await expect(screen.rows).toHaveText(WITHOUT_TRACE)
  await expect(screen.answer).toContainText('mock stock assistant')
})

test('a stack saved as UTF-16 opens as typed', async ({ page }) => {
  const screen = await openScreen(page)
  const stack = JSON.stringify({ version: 1, layers: [{ use: 'guardrail', id: '护栏' }] })
  await screen.importFile('stack.json', Buffer.from(`\ufeff${stack}\r\n`, 'utf16le'))
  await expect(screen.rows).toHaveText(['护栏'])
})

test('a link that is broken, huge or newer, or names the user’s own code, changes nothing', async ({
  page,
}) => {
  const screen = await openScreen(page)
  await screen.writeLayer('export default {}')
  await screen.button('Add to the stack').click()
  const mock = { behaviour: 'obeys', seed: 0, chunkSize: 4, delayMs: 0 }
  const naming = {
    stack: { version: 1, layers: [{ use: 'myLayer' }] },
    query: 'Hi',
    settings: { userId: 'a', role: 'b', mock },
    view: { axis: 'steps', zoom: 1, panel: 'chat' },
  }
  for (const [data, message] of [
    ['1.eyJzdGFjayI6', 'damaged or cut short'],
    ['2.e30', 'newer version'],
    [`1.${'A'.repeat(150_000)}`, 'too long'],
    [`1.${Buffer.from(JSON.stringify(naming)).toString('base64url')}`, 'not a built-in layer'],
  ]) {
    await page.goto(`./#share=${data}`)
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(screen.rows).toHaveText([...SIX, 'myLayer'])
  }
})
