import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { recipe } from '../../../../../scripts/samples.js'
import { PHONE, provide } from '../../../test/ai-sdk.js'
import { apis } from '../../../test/provider-clients.js'

it.each([
  ['openai.ts', 'chat'],
  ['anthropic.ts', 'messages'],
  ['langchain.ts', 'chat'],
  ['tanstack.ts', 'responses'],
])(
  'the recipe %s runs as printed',
  async (name, api) => {
    const { baseURL, sent } = await provide([apis[api].turn({ text: '已记下[PHONE_1]。' })])
    const { fetch } = globalThis
    vi.stubGlobal('fetch', (_, init) => fetch(baseURL, init))
    for (const provider of ['OPENAI', 'ANTHROPIC', 'DEEPSEEK']) vi.stubEnv(`${provider}_API_KEY`, 'none')
    // Inside the package, where the recipe's imports resolve.
    const folder = mkdtempSync(join(import.meta.dirname, '../../../test/.recipe-'))
    onTestFinished(() => {
      vi.unstubAllGlobals().unstubAllEnvs()
      rmSync(folder, { recursive: true })
    })
    writeFileSync(join(folder, name), recipe(name))

    let text = ''
    for await (const token of (await import(join(folder, name))).ask(`电话${PHONE}`)) text += token
    expect(text).toBe(`已记下${PHONE}。`)
    expect(sent()).toContain('电话[PHONE_1]')
  },
  30_000,
)
