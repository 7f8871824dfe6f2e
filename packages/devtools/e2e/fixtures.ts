import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { test as base } from '@playwright/test'
import { build } from 'esbuild'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** An app's bundle of `contents`, with the SDK from its source and the devtools as they are built. */
export async function bundle(contents, options = {}) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    alias: { '@stockpilot/devtools': './dist/index.js' },
    absWorkingDir: root,
    conditions: ['stockpilot-source'],
    bundle: true,
    format: 'esm',
    write: false,
    ...options,
  })
  return outputFiles[0].text
}

const SDK = ['', '/mock', '/http'].map((path) => `export * from '@stockpilot/hooks${path}'`).join('\n')

/** A page with no framework and no bundler. Its own styles would wreck a panel that let them in. */
const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>* { color: rgb(255, 0, 0) !important; letter-spacing: 9px } button, section { display: none }</style>
<script type="importmap">{ "imports": { "@stockpilot/hooks": "/sdk.js" } }</script>
<p class="card muted">My app</p>
<script type="module">
  import * as sdk from '/sdk.js'
  import { devtools } from '/index.js'
  Object.assign(window, sdk, { devtools })
</script>`

/** Starts a Node process, and gives it with the first address that it prints. */
async function started(words, input?) {
  const child = spawn(process.execPath, words, { cwd: root, stdio: ['pipe', 'pipe', 'inherit'] })
  child.stdin.end(input)
  const [printed] = await once(child.stdout, 'data')
  return { child, url: /http:\S+/.exec(printed)?.[0] }
}

export const test = base.extend({
  built: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => use(execSync('npm run build', { cwd: root })),
    { scope: 'worker', auto: true },
  ],

  /** Opens the plain page, and gives the paths that it has asked its server for. */
  async app({ page }, use) {
    const sdk = await bundle(SDK)
    const asked = []
    const server = createServer(async ({ url }, response) => {
      asked.push(url)
      const body = url === '/' ? PAGE : url === '/sdk.js' ? sdk : await readFile(`${root}dist${url}`)
      response.writeHead(200, { 'content-type': url === '/' ? 'text/html' : 'text/javascript' }).end(body)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    await page.goto(`http://127.0.0.1:${server.address().port}/`)
    await page.waitForFunction('window.devtools')
    await use({ asked })
    server.close().closeAllConnections()
  },

  // biome-ignore lint/correctness/noEmptyPattern: as above
  async command({}, use) {
    const { child, url } = await started(['bin.js', '--port', '0'])
    await use({ url, port: Number(new URL(url).port), stop: () => child.kill() && once(child, 'exit') })
    child.kill()
  },

  /** Runs a script in Node, until it has printed something. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async node({}, use) {
    const children = []
    await use(async (source) => {
      const script = await started(['--input-type=module'], await bundle(source, { platform: 'node' }))
      children.push(script.child)
      return script
    })
    for (const child of children) child.kill()
  },
})
