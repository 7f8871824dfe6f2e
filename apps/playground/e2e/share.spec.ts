import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { expect, test } from './fixtures'
import { carriedBy, openScreen, QUESTION, SIX } from './screen'

test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] })

const root = fileURLToPath(new URL('../../..', import.meta.url))

/** Type-checks modules against the SDK, as strictly as the project itself, and runs `main.ts`. */
async function compileAndRun(files: Record<string, string>): Promise<string> {
  const parent = join(root, 'apps/playground/test-results')
  await mkdir(parent, { recursive: true })
  const folder = await mkdtemp(join(parent, 'export-'))
  const config = { extends: join(root, 'tsconfig.json'), include: ['*.ts'], exclude: [] }
  const run = (tool: string, ...args: string[]) =>
    promisify(execFile)(join(root, 'node_modules/.bin', tool), args, { cwd: folder })
  try {
    for (const [name, text] of Object.entries({ ...files, 'tsconfig.json': JSON.stringify(config) }))
      await writeFile(join(folder, name), text)
    await run('tsc').catch((error) => expect(error.stdout || error.message).toBe(''))
    return (await run('tsx', '--conditions=stockpilot-source', 'main.ts')).stdout
  } finally {
    await rm(folder, { recursive: true })
  }
}

const printAnswer = `console.log('ANSWER', (await agent.run(${JSON.stringify(QUESTION)}, { userId: 'alice', role: 'retail' })).text)`

const answerIn = (output: string) => output.split('ANSWER ')[1].trim()

test('a link gives the same run and view in a new browser context', async ({ page, browser }) => {
  const screen = await openScreen(page)
  await screen.button('Add retry').click()
  await screen.setOption('budget', 'maxModelCalls', '5')
  await page.getByLabel('Behaviour').selectOption('promises')
  await screen.ask('平安银行明天会涨吗？')
  await screen.mark('guardrail · afterModel: changed').click()
  await screen.tab('Stream').click()
  await screen.button('Zoom in').click()
  await screen.button('Copy link').click()
  await expect(page.getByText('Link copied.')).toBeVisible()

  const context = await browser.newContext()
  const other = await openScreen(
    await context.newPage(),
    await page.evaluate(() => navigator.clipboard.readText()),
  )
  await other.settled()
  await expect(other.rows).toHaveText(await screen.rows.allTextContents())
  await expect(other.answer).toHaveText(await screen.answer.innerText())
  const hooksOf = (shown: typeof screen) => shown.mark(/ · /).allTextContents()
  expect(await hooksOf(other)).toEqual(await hooksOf(screen))
  await expect(other.inspector.getByRole('heading', { level: 2 })).toHaveText('guardrail · afterModel')
  await expect(other.tab('Stream')).toHaveAttribute('aria-selected', 'true')
  await expect(other.button('Zoom out')).toBeEnabled()
  await context.close()
})

test('a link holds no personal data and no code, and is shown where there is no clipboard', async ({
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'))
  const screen = await openScreen(page)
  await screen.writeLayer('export default { beforeAgent() {} }')
  await screen.button('Add to the stack').click()
  await screen.query.fill(QUESTION)
  await screen.button('Copy link').click()
  await expect(page.getByRole('dialog')).toContainText('myLayer is left out')
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()
  const carried = carriedBy(link)
  expect(carried).toMatch(/我的手机\d{11}/)
  expect(carried).not.toMatch(/13812345678|myLayer|beforeAgent/)
  await page.reload()
  await expect(screen.rows).toHaveText([...SIX, 'myLayer'])
})

test('exported TypeScript compiles, exported JSON loads, and both give the playground’s answer', async ({
  page,
}) => {
  const screen = await openScreen(page)
  // biome-ignore lint/suspicious/noTemplateCurlyInString: text that would run if it were not escaped
  const hostile = '"\'`${process.exit(1)}` \\ */ </script>\u2028风险自担'
  const layers = [
    {
      use: 'guardrail',
      id: hostile,
      exceptRoles: ['analyst', hostile],
      options: { disclaimer: { zh: hostile } },
    },
    { use: 'pii', options: { custom: [{ kind: 'client', pattern: 'C\\d{8}' }] } },
    { use: 'fallback', options: { models: ['mock-backup'] } },
    ...[
      'logging',
      'rateLimit',
      'trace',
      'cache',
      'retry',
      'timeout',
      'quota',
      'grounding',
      'untrusted',
      'audit',
    ].map((use) => ({ use })),
    {
      use: 'approval',
      options: { tools: [{ name: 'placeOrder', argument: 'qty', operator: '>', value: 100 }] },
    },
    { use: 'budget' },
    { use: 'pii', enabled: false, options: { kinds: [] } },
  ]
  await screen.importFile('stack.json', JSON.stringify({ version: 1, layers }))
  await expect(screen.rows).toHaveCount(layers.length)
  await screen.setOption('budget', 'maxCost', '1')
  await screen.ask(QUESTION)
  const answer = await screen.chat.locator('.turn-answer').textContent()
  expect(answer).toContain(hostile)

  const loaded = `import { createAgent } from '@stockpilot/hooks'
import { mockModel, mockTools } from '@stockpilot/hooks/mock'
import { loadStack } from '@stockpilot/hooks/stack'
const middleware = loadStack(${JSON.stringify(await screen.exportAs('JSON'))}, { models: { 'mock-backup': mockModel() }, ask: () => false, options: { audit: { sink() {} } } })
const agent = createAgent({ model: mockModel(), tools: mockTools, middleware })`
  const files = {
    'agent.ts': await screen.exportAs('TypeScript'),
    'main.ts': `import { agent } from './agent'\n${printAnswer}`,
  }
  expect(answerIn(await compileAndRun(files))).toBe(answer)
  expect(answerIn(await compileAndRun({ 'main.ts': `${loaded}\n${printAnswer}` }))).toBe(answer)
})

test('exported TypeScript takes the user’s own layer with it', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.button('Write a layer').click()
  await page.getByLabel('Template').selectOption('Filter the stream')
  await screen.button('Add to the stack').click()
  await screen.ask(QUESTION)
  await expect(screen.answer).toContainText('⟨11.42⟩')
  const files = {
    'agent.ts': await screen.exportAs('TypeScript'),
    'main.ts': `import { agent } from './agent'\n${printAnswer}`,
  }
  expect(answerIn(await compileAndRun(files))).toBe(await screen.answer.textContent())
})

test('an exported trace holds no personal data, and replays', async ({ page }) => {
  const screen = await openScreen(page)
  await screen.ask(QUESTION)
  const hooks = await screen.mark(/ · /).allTextContents()
  const trace = await screen.exportAs('Trace')
  expect(trace).not.toMatch(/1381234|2345678/)
  await screen.button('New chat').click()
  await screen.importFile('trace.json', trace)
  await expect(screen.region('You typed')).toContainText('我的手机[PHONE]')
  await expect(screen.mark(/ · /)).toHaveText(hooks)
})

test('a trace from trace() in another app replays when it is dropped on the page', async ({ page }) => {
  const trace = await compileAndRun({
    'main.ts': `import { createAgent, retry, trace } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
const middleware = [{ name: 'audit', beforeAgent() {} }, retry({ baseDelayMs: 1 }), trace({ onTrace: (trace) => console.log(JSON.stringify(trace)) })]
await createAgent({ model: mockModel({ behaviour: 'flaky' }), middleware }).run('Hello')`,
  })
  const screen = await openScreen(page)
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'trace.json'))
    return transfer
  }, trace)
  await screen.timeline.dispatchEvent('drop', { dataTransfer })
  await expect(screen.mark('audit · beforeAgent')).toBeVisible()
  await screen.mark('retry · wrapModelCall: 3 tries').click()
  await expect(screen.inspector).toContainText('Try 2 failed with 503')
  await expect(screen.answer).toHaveText('This trace holds no text.')
  await expect(screen.stack, 'rows that are not this run’s').toBeHidden()
  await screen.button('Back to my stack').click()
  await expect(screen.rows).toHaveText(SIX)
})

test('an opened link asks its question again after a reload, and replaces the stack only once', async ({
  page,
}) => {
  const screen = await openScreen(page)
  await screen.rowAction('Remove trace')
  await screen.ask('How is Apple doing?')
  await screen.button('Copy link').click()
  await expect(page).toHaveURL(/#share=/)
  const link = page.url()
  await screen.rowAction('Remove logging')
  await page.goto(link)
  await expect(page.getByText('Opened the shared link.')).toBeVisible()
  await page.reload()
  await expect(screen.region('You typed')).toHaveText('How is Apple doing?')
  await screen.button('Undo').click()
  await expect(screen.rows).toHaveText(SIX.slice(1, -1))
})

test('a stack that names a layer from another browser opens, with that layer off until it has code', async ({
  page,
}) => {
  const screen = await openScreen(page)
  await screen.importStack([{ use: 'pii' }, { use: 'brackets' }, { use: 'budget' }])
  await expect(screen.rows).toHaveText(['pii', 'brackets', 'budget'])
  await expect(page.getByRole('switch', { name: 'brackets on' })).not.toBeChecked()
  await screen.ask('Hello')
  await expect(screen.answer).toContainText('mock stock assistant')
  await screen.button('Add its code').click()
  await page.getByLabel('Template').selectOption('Filter the stream')
  await screen.button('Save').click()
  await screen.ask('How is Apple doing?')
  await expect(screen.answer).toContainText('⟨231.18⟩')
})
