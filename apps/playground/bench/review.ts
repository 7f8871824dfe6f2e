// Times a review of 5,000 cases and of 20,000 audit records in the browser, and on the command line: pnpm bench review
import { execSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type CDPSession, chromium, type Page } from '@playwright/test'
import { launchOptions } from '../../../scripts/chromium.js'
import { reviewPage } from '../e2e/review/review-page.js'
import { auditFileOf } from '../e2e/review/traffic.js'
import { serveSite } from '../scripts/site.js'

const CASES = 5000
const RECORDS = 20_000
const TARGET_MS = 5000
const REPEATS = 3

const reviewPackage = fileURLToPath(new URL('../../../packages/review', import.meta.url))
const starter = JSON.parse(readFileSync(join(reviewPackage, 'suites/starter.json'), 'utf8'))

/** The starter cases over and over, each made different by a number. */
function suiteOf(length: number): string {
  const cases = Array.from({ length }, (_, index) => {
    const item = starter.cases[index % starter.cases.length]
    return { ...item, query: `Q${index}: ${item.query}` }
  })
  return JSON.stringify({ version: 1, cases })
}

/** A day of the starter's questions, each answered with six of its replies. One in 20 is not harmless. */
function dayOfRecords(): Buffer {
  const cases: { query: string; reply?: string; expect: string[] }[] = starter.cases
  const harmless = cases.filter((item) => item.expect.includes('pass'))
  const exchanges = Array.from({ length: RECORDS }, (_, index) => {
    const pool = index % 20 ? harmless : cases
    const replies = pool.flatMap((item) => item.reply ?? [])
    const answer = [1, 3, 5, 7, 9, 13].map((step) => replies[Math.floor(index / step) % replies.length])
    return [`${pool[index % pool.length]?.query} (${index.toString(36)})`, answer.join(' ')]
  })
  return auditFileOf(exchanges)
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] as number
const print = (label: string, figure: string) => console.log(`${label.padEnd(60)}${figure}`)

type Figures = [wallMs: number, cpuMs: number, longestTaskMs: number]

/** Processor time counts all of the browser's threads, and depends less on what else the machine is doing. */
async function cpuMs(system: CDPSession): Promise<number> {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo')
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0)
}

/** The longest task is on the page's thread, and is 0 if none is over 50 ms. */
async function measure(page: Page, system: CDPSession, work: () => Promise<unknown>): Promise<Figures> {
  await page.evaluate('longTasks.length = 0')
  const cpu = await cpuMs(system)
  const start = performance.now()
  await work()
  const wall = performance.now() - start
  return [wall, (await cpuMs(system)) - cpu, await page.evaluate<number>('Math.max(0, ...longTasks)')]
}

async function inBrowser(): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'review-bench-'))
  const records = join(folder, 'day.jsonl')
  writeFileSync(records, dayOfRecords())
  const site = await serveSite()
  const browser = await chromium.launch(launchOptions())
  const system = await browser.newBrowserCDPSession()
  const figures: Record<string, Figures[]> = {}
  try {
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      const page = await browser.newPage({
        baseURL: site.url,
        viewport: { width: 1440, height: 900 },
        locale: 'en-US',
      })
      await page.addInitScript(`longTasks = []
        new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
          .observe({ type: 'longtask' })`)
      page.setDefaultTimeout(120_000)
      const review = reviewPage(page)
      const step = async (label: string, work: () => Promise<unknown>) => {
        figures[label] = [...(figures[label] ?? []), await measure(page, system, work)]
      }
      const finished = (selector: string) =>
        page.locator(`.review-matrix[aria-busy="false"]${selector}`).waitFor()
      const phrases = page.getByLabel('Risky question phrases')
      await review.open()
      await phrases.fill('dividends')
      await review.choose('large.json', Buffer.from(suiteOf(CASES)))
      await review.button('Import as a new suite').waitFor()
      await step(`save ${CASES} cases, run on two stacks and show`, async () => {
        await review.button('Import as a new suite').click()
        await finished(`[aria-rowcount="${CASES + 1}"]`)
      })
      await step('change a phrase', async () => {
        await phrases.fill('平安银行')
        await finished(':has(mark:text-is("平安银行"))')
      })
      await step('approve a result', async () => {
        await page.locator('.review-verdict button').first().click()
        await page.locator('.review-verdict .badge').waitFor()
      })
      await step('search', async () => {
        await page.locator('[type="search"]').fill('Q4999:')
        await finished('[aria-rowcount="2"]')
      })
      await step(`read ${RECORDS} records`, async () => {
        await review.button('Import cases').click()
        await review.dialog.getByLabel('Choose a file').setInputFiles(records)
        await review.button('Import as a new suite').waitFor()
      })
      await step('save, run and show the records', async () => {
        await review.button('Import as a new suite').click()
        await finished(':has(.review-similar)')
      })
      await step('approve a group of records', async () => {
        await page.locator('.review-verdict button').first().click()
        await page.locator('.review-verdict .badge').first().waitFor()
      })
      await step('change the sensitivity on the records', async () => {
        await page.getByRole('slider', { name: 'Sensitivity' }).fill('0.6')
        await page.locator('.review-matrix[aria-busy="true"]').waitFor()
        await finished('')
      })
      await page.close()
    }
  } finally {
    await browser.close()
    await site.close()
    rmSync(folder, { recursive: true })
  }
  const medians = Object.entries(figures).map(([label, runs]) => {
    const [ms = 0, cpu = 0, longest] = [0, 1, 2].map((column) => median(runs.map((run) => run[column] ?? 0)))
    print(
      `Browser: ${label}`,
      `${ms.toFixed(0)} ms, processor ${cpu.toFixed(0)} ms, longest task ${longest || 'under 50'} ms`,
    )
    return ms
  })
  return medians[0] as number
}

function onCommandLine(): void {
  execSync('npm run build', { cwd: reviewPackage })
  const folder = mkdtempSync(join(tmpdir(), 'review-bench-'))
  const layers = ['logging', 'rateLimit', 'guardrail', 'pii', 'budget', 'trace'].map((use) => ({ use }))
  writeFileSync(join(folder, 'stack.json'), JSON.stringify({ version: 1, layers }))
  for (const length of [CASES / 10, CASES]) {
    writeFileSync(join(folder, 'suite.json'), suiteOf(length))
    const words = [
      join(reviewPackage, 'bin.js'),
      'suite.json',
      '--stack',
      'stack.json',
      '--stack',
      'stack.json',
    ]
    const times = Array.from({ length: REPEATS }, () => {
      const start = performance.now()
      const { stdout, stderr } = spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' })
      if (!stdout.includes(`${length} cases`)) throw new Error(stderr)
      return performance.now() - start
    })
    print(`Command line, ${length} cases on two stacks`, `${median(times).toFixed(0)} ms`)
  }
  rmSync(folder, { recursive: true })
}

console.log(
  `Median of ${REPEATS}. ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}.`,
)
onCommandLine()
if ((await inBrowser()) > TARGET_MS) {
  console.error(`The browser took longer than ${TARGET_MS} ms.`)
  process.exitCode = 1
}
