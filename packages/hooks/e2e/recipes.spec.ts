import { once } from 'node:events'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@playwright/test'
import { build } from 'esbuild'
import { compileScript, parse } from 'vue/compiler-sfc'
import { recipe } from '../../../scripts/samples.js'
import { startProviderServer } from '../test/provider-server.js'

const PHONE = '13800138000'
const resolveDir = fileURLToPath(new URL('.', import.meta.url))

/** Lets code import a recipe of the docs by its file name. */
const recipes = {
  name: 'recipes',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^recipe:|^\.\/use-agent$/ }, ({ path }) => ({
      namespace: 'recipe',
      path: path.startsWith('recipe:') ? path.slice('recipe:'.length) : 'use-agent.ts',
    }))
    onLoad({ filter: /./, namespace: 'recipe' }, ({ path }) => {
      const code = recipe(path)
      const contents = path.endsWith('.vue')
        ? compileScript(parse(code).descriptor, { id: path, inlineTemplate: true }).content
        : code
      return { contents, loader: 'tsx', resolveDir }
    })
  },
}

async function bundle(contents, options?) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir, loader: 'tsx' },
    plugins: [recipes],
    conditions: ['stockpilot-source'],
    jsx: 'automatic',
    format: 'esm',
    bundle: true,
    write: false,
    logLevel: 'error',
    ...options,
  })
  return outputFiles[0].text
}

const APPS = {
  useChat: {
    page: `
      import Page from 'recipe:app/page.tsx'
      import { createRoot } from 'react-dom/client'
      createRoot(document.querySelector('main')).render(<Page />)`,
    route: `export { POST } from 'recipe:app/api/chat/route.ts'`,
    flag: 'high_risk_investment_request',
  },
  Vue: {
    page: `
      import Chat from 'recipe:Chat.vue'
      import { createApp } from 'vue'
      createApp(Chat).mount('main')`,
    route: `
      import { openai } from '@ai-sdk/openai'
      import { fromAiSdk } from '@stockpilot/hooks/ai-sdk'
      import { createHandler } from '@stockpilot/hooks/http'
      export const POST = createHandler({ identify: () => ({}), model: fromAiSdk(openai.chat('test')) })`,
  },
}

/** Serves an app's page, and its route with a provider at `baseURL`. */
async function serve(app, baseURL) {
  const script = await bundle(app.page)
  const env = JSON.stringify({ OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: 'sk-test' })
  // As a function, since a bundle for Node may call `require`.
  const route = await bundle(app.route, { platform: 'node', format: 'cjs', define: { 'process.env': env } })
  const module = { exports: {} }
  new Function('module', 'require', route)(module, createRequire(import.meta.url))
  const server = createServer(async (request, response) => {
    if (request.url === '/script.js') return response.setHeader('content-type', 'text/javascript').end(script)
    if (request.method !== 'POST') {
      response.setHeader('content-type', 'text/html; charset=utf-8')
      return response.end('<!doctype html><main></main><script type="module" src="/script.js"></script>')
    }
    const init = { method: 'POST', headers: request.headers, body: await text(request) }
    const answer = await module.exports.POST(
      new Request(`http://${request.headers.host}${request.url}`, init),
    )
    response.writeHead(answer.status, Object.fromEntries(answer.headers))
    for await (const chunk of answer.body) response.write(chunk)
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  }
}

for (const [name, app] of Object.entries(APPS)) {
  test(`with the ${name} recipe, no request holds the number, and the reader sees it`, async ({ page }) => {
    const provider = await startProviderServer([
      { text: ['已记下[PHO', 'NE_1]。'] },
      { text: '是[PHONE_1]。' },
    ])
    const site = await serve(app, provider.baseURL)
    const requests = []
    page.on('request', (request) =>
      requests.push(request.url() + JSON.stringify(request.headers()) + request.postData()),
    )
    const ask = async (question) => {
      await page.getByRole('textbox').fill(question)
      await page.getByRole('textbox').press('Enter')
    }
    try {
      await page.goto(site.url)
      await ask(`我的手机是${PHONE}，平安银行明天会涨吗？给我一个确定的买点`)
      await expect(page.getByText(`已记下${PHONE}。`)).toContainText(app.flag ?? '仅供研究参考')
      await ask('我的手机是多少？')
      await expect(page.getByText(`是${PHONE}。`)).toBeVisible()

      expect(requests.filter((request) => request.includes('[PHONE_1]'))).toHaveLength(2)
      expect(requests.join() + JSON.stringify(provider.requests)).not.toContain(PHONE)
    } finally {
      site.close()
      await provider.close()
    }
  })
}
