import { once } from 'node:events'
import { expect } from '@playwright/test'
import { bundle, test } from './fixtures'

// In one worker, since each worker builds the package into the same folder.
test.describe.configure({ mode: 'default' })

const QUESTION = 'My phone is 13812345678. How is AAPL?'
const region = (page, name) => page.getByRole('region', { name, exact: true })
const lanes = (page) => page.locator('.lane-label')
const rows = (page) => page.getByRole('list', { name: 'Runs' }).getByRole('button')

/** The source of a model that stops in the middle of its answer until `go` has resolved. */
const WAITING_MODEL = `{ id: 'waiting', async *stream() {
  yield { type: 'text', text: 'I will call [PHONE_1] soon. ' }
  await go
  yield { type: 'text', text: 'Done.' }
} }`

test('a plain page’s run fills the panel live, which loads on first use and keeps to its own styles', async ({
  page,
  app,
}) => {
  await page.evaluate(`{
    const go = new Promise((resolve) => { window.release = resolve })
    devtools()
    window.agent = createAgent({ model: ${WAITING_MODEL}, middleware: [devtools(), rateLimit({ maxRequests: 99 }), pii()] })
    void agent.run(${JSON.stringify(QUESTION)})
  }`)
  expect(app.asked).not.toContain('/panel.js')
  await page.getByRole('button', { name: 'Open the StockPilot timeline' }).click()
  await expect(lanes(page)).toHaveText(['rateLimit', 'pii', 'Model'])
  await expect(region(page, 'Model saw')).toContainText('My phone is [PHONE_1]')
  await expect(region(page, 'Answer')).toContainText('I will call 13812345678')
  await expect(rows(page)).toHaveText([/^running/])
  await page.evaluate('release()')
  await expect(region(page, 'Answer')).toContainText('Done.')
  await expect(rows(page)).toHaveText([/^passed/])

  await page.getByRole('button', { name: 'pii · beforeModel' }).click()
  await expect(region(page, 'Inspector')).toContainText('Hid 1 phone number')
  await expect(lanes(page).first()).not.toHaveCSS('color', 'rgb(255, 0, 0)')
  await expect(lanes(page).first()).toHaveCSS('letter-spacing', 'normal')
  await expect(page.getByText('My app')).toHaveCSS('border-top-width', '0px')

  await page.evaluate('Promise.all(Array.from({ length: 60 }, (_, index) => agent.run("Question " + index)))')
  await expect(rows(page)).toHaveCount(50)
  await page.getByRole('button', { name: 'Close' }).click()
  await expect(region(page, 'StockPilot devtools')).toHaveCount(0)
})

const nodeApp = (port, rest) => `
  import { createServer } from 'node:http'
  import { text } from 'node:stream/consumers'
  import { devtools } from '@stockpilot/devtools'
  import { budget, createAgent, pii } from '@stockpilot/hooks'
  import { createHandler } from '@stockpilot/hooks/http'
  import { mockModel, mockTools } from '@stockpilot/hooks/mock'
  const middleware = [devtools({ port: ${port} }), pii(), budget()]
  ${rest}`

test('a Node script’s run appears live in the command’s panel, redacted', async ({ page, command, node }) => {
  const { child } = await node(
    nodeApp(
      command.port,
      `const alive = setInterval(() => {}, 1000)
       const go = new Promise((resolve) => process.once('SIGUSR2', resolve))
       console.log('started')
       await createAgent({ model: ${WAITING_MODEL}, middleware }).run(${JSON.stringify(QUESTION)})
       clearInterval(alive)`,
    ),
  )
  await page.goto(command.url)
  await expect(lanes(page)).toHaveText(['pii', 'budget', 'Model'])
  await expect(rows(page)).toHaveText([/^running: My phone is \[PHONE\]/])
  child.kill('SIGUSR2')
  await expect(region(page, 'Answer')).toHaveText('I will call [PHONE] soon. Done.')
  const stream = (await fetch(`${command.url}/runs`)).body.pipeThrough(new TextDecoderStream())
  let sent = ''
  for await (const piece of stream) {
    sent += piece
    if (sent.endsWith('\n\n')) break
  }
  expect(sent).toContain('run-end')
  expect(sent).not.toContain('2345678')
})

test('with the command not running, a script ends as it would have', async ({ command, node }) => {
  await command.stop()
  const run = `await createAgent({ model: mockModel(), middleware }).run('Hello'); console.log('answered')`
  const { child } = await node(nodeApp(command.port, run))
  expect(child.exitCode ?? (await once(child, 'exit'))[0]).toBe(0)
})

test('a browser’s run and its server’s run are one onion', async ({
  page,
  context,
  app: _,
  command,
  node,
}) => {
  const { url } = await node(
    nodeApp(
      command.port,
      `const handler = createHandler({ identify: () => ({}), model: mockModel(), tools: mockTools, middleware })
       const server = createServer(async (request, response) => {
         const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: await text(request) }
         const answer = await handler(new Request('http://127.0.0.1/chat', init))
         response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text())
       }).listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port))`,
    ),
  )
  await page.route('**/chat', async (route) => route.fulfill({ response: await route.fetch({ url }) }))
  await page.evaluate(`createAgent({
    model: remoteModel('/chat'),
    middleware: [devtools({ port: ${command.port} }), guardrail(), pii()],
  }).run(${JSON.stringify(QUESTION)})`)
  const panel = await context.newPage()
  await panel.goto(command.url)
  await expect(lanes(panel)).toHaveText([
    'guardrail',
    'pii',
    'HTTP',
    'server: pii',
    'server: budget',
    'server: browserPlaceholders',
    'Model',
  ])
  await expect(rows(panel)).toHaveText([/browser and server/])
  await expect(region(panel, 'Model saw')).toContainText('My phone is [PHONE_1]')
  await expect(region(panel, 'Timeline').getByRole('button', { name: /^getQuote/ })).toBeVisible()
  await expect(region(panel, 'Answer')).toContainText('AAPL')
})

test('a production build has none of it', async () => {
  const built = (mode) =>
    bundle("export { devtools } from '@stockpilot/devtools'", {
      minify: true,
      define: { 'process.env.NODE_ENV': JSON.stringify(mode) },
      external: ['@stockpilot/hooks'],
    })
  expect((await built('production')).length).toBeLessThan(300)
  expect(await built('development')).toContain('stockpilot-devtools')
})
