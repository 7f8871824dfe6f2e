import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { build } from 'vite'

const root = fileURLToPath(new URL('..', import.meta.url))

const UNSET = { MODEL_BASE_URL: '', MODEL_ID: '', MODEL_API_KEY: '', REDIS_URL: '', REQUESTS_PER_MINUTE: '' }

export const test = base.extend({
  publicDir: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const outDir = await mkdtemp(join(tmpdir(), 'example-'))
      await build({ root, logLevel: 'error', build: { outDir } })
      await use(outDir)
      await rm(outDir, { recursive: true })
    },
    { scope: 'worker' },
  ],

  /** Starts the example's server with the given environment, and gives its URL and log. */
  async start({ publicDir }, use) {
    const children = []
    await use(async (env = {}) => {
      const child = spawn(
        process.execPath,
        ['--import=tsx', '--conditions=stockpilot-source', 'src/server/main.ts'],
        {
          cwd: root,
          env: { ...process.env, ...UNSET, NODE_ENV: 'production', PORT: '0', PUBLIC_DIR: publicDir, ...env },
        },
      )
      children.push(child)
      const log = []
      for (const input of [child.stdout, child.stderr])
        createInterface({ input }).on('line', (line) => log.push(line))
      const url = await new Promise((resolve, reject) => {
        child.stdout.on('data', (data) => /http:\S+/.test(data) && resolve(/http:\S+/.exec(data)[0]))
        once(child, 'close').then(() => reject(new Error(log.join('\n'))))
      })
      return { url, log, kill: () => child.kill('SIGKILL') }
    })
    for (const child of children) child.kill()
  },
})

export async function send(page, question) {
  await page.getByRole('textbox').fill(question)
  await page.getByRole('textbox').press('Enter')
}

/** Sends a question and waits until its run has ended. */
export async function ask(page, question) {
  await send(page, question)
  await expect(page.getByRole('log')).toHaveAttribute('aria-busy', 'false')
}
