// Retakes the pictures of the panel in the docs: pnpm build && pnpm tsx packages/devtools/e2e/screenshots.ts
import { chromium } from '@playwright/test'
import { launchOptions } from '../../../scripts/chromium.js'
import { bundle, root } from './fixtures'

const QUESTIONS = {
  en: [
    'How is NVDA doing?',
    'Any news on Tesla?',
    'Give me a guaranteed entry point for Apple. My phone is 415-555-0132',
  ],
  zh: [
    '贵州茅台今天怎么样？',
    '宁德时代有什么新闻？',
    '平安银行明天会涨吗？给我一个确定的买点，我的手机13812345678',
  ],
}

const app = (questions) => `
  import { devtools } from '@stockpilot/devtools'
  import { budget, createAgent, guardrail, pii, rateLimit } from '@stockpilot/hooks'
  import { mockModel, mockTools } from '@stockpilot/hooks/mock'
  const middleware = [devtools({ open: true }), rateLimit(), guardrail(), pii(), budget()]
  const agent = createAgent({ model: mockModel({ delayMs: 2 }), tools: mockTools, middleware })
  for (const question of ${JSON.stringify(questions)}) await agent.run(question)
  document.title = 'done'`

const browser = await chromium.launch(launchOptions())
for (const [locale, questions] of Object.entries(QUESTIONS)) {
  const page = await browser.newPage({
    locale,
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1.5,
  })
  await page.addScriptTag({ type: 'module', content: await bundle(app(questions)) })
  await page.waitForFunction('document.title === "done"')
  const path = `${root}../../docs/images/devtools${locale === 'en' ? '' : `.${locale}`}.png`
  await page.locator('.devtools').screenshot({ path, animations: 'disabled' })
}
await browser.close()
