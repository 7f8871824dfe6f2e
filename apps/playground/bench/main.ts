import { gzipSync } from 'node:zlib'
import { type Browser, chromium, type Page } from '@playwright/test'
import { longRun } from '../../../packages/devtools/test/long-run.js'
import { launchOptions } from '../../../scripts/chromium.js'
import { serveSite } from '../scripts/site.js'

const TARGETS = { kilobytes: 200, frameMs: 50 }
const SCRUB_MOVES = 120

/** Gzipped JavaScript fetched up to the first run: the page is opened, a layer added and a question typed. */
async function firstLoadKilobytes(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ locale: 'en-US' })
  const scripts: Promise<Buffer>[] = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()))
  await page.goto(url)
  await page.getByRole('button', { name: 'Add cache' }).click()
  await page.getByRole('textbox', { name: 'Query' }).fill('Hello')
  await page.waitForLoadState('networkidle')
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length)
  await page.close()
  return sizes.reduce((sum, size) => sum + size, 0) / 1000
}

/** Drags the slider from end to end and back with the mouse, and gives the time between frames, sorted. */
async function scrub(page: Page): Promise<number[]> {
  const slider = page.getByRole('slider', { name: 'Position' })
  const { x = 0, y = 0, width = 0, height = 0 } = (await slider.boundingBox()) ?? {}
  await page.mouse.move(x + width - 4, y + height / 2)
  await page.mouse.down()
  // As a string: tsx wraps named functions in a helper that the page does not have.
  const times = await page.evaluateHandle<number[]>(
    '{ const times = []; const tick = () => times.push(performance.now()) && requestAnimationFrame(tick); requestAnimationFrame(tick); times }',
  )
  await page.mouse.move(x, y + height / 2, { steps: SCRUB_MOVES })
  if ((await slider.inputValue()) !== '0') throw new Error('The slider did not move.')
  await page.mouse.move(x + width, y + height / 2, { steps: SCRUB_MOVES })
  const frames = await times.jsonValue()
  await page.mouse.up()
  return frames
    .slice(1)
    .map((time, index) => time - (frames[index] as number))
    .sort((a, b) => a - b)
}

/** The most CPU time that one task of the page takes while scrubbing. Other load on the machine hardly moves it. */
async function longestTaskMs(browser: Browser, page: Page): Promise<number> {
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] })
  await scrub(page)
  const events: { name: string; tid: number; tdur?: number }[] = JSON.parse(
    String(await browser.stopTracing()),
  ).traceEvents
  const mainThread = events.find(({ name }) => name === 'EventDispatch')?.tid
  return events.reduce(
    (most, { tid, tdur = 0 }) => (tid === mainThread ? Math.max(most, tdur / 1000) : most),
    0,
  )
}

const verdict = (value: number, target: number) => `target ${target}: ${value <= target ? 'met' : 'MISSED'}`

const site = await serveSite()
const browser = await chromium.launch(launchOptions())
try {
  const kilobytes = await firstLoadKilobytes(browser, site.url)
  console.log(
    `Playground, JavaScript before the first run: ${kilobytes.toFixed(1)} kB gzipped (${verdict(kilobytes, TARGETS.kilobytes)})`,
  )

  const { trace, layers } = await longRun()
  const file = {
    name: 'trace.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(trace)),
  }
  for (const axis of ['Steps', 'Time']) {
    const page = await browser.newPage({
      locale: 'en-US',
      reducedMotion: 'reduce',
      viewport: { width: 1440, height: 1200 },
    })
    await page.goto(site.url)
    await page.locator('header input[type=file]').setInputFiles(file)
    await page.getByText('Answered', { exact: true }).waitFor()
    await page.getByRole('button', { name: axis, exact: true }).click()
    // Opening the file is not scrubbing: its last frames are left to finish first.
    await page.waitForTimeout(1000)
    const frames = await scrub(page)
    const [median = 0, worst = 0] = [frames[frames.length >> 1], frames.at(-1)]
    console.log(
      `Playground, scrubbing ${trace.events.length} events across ${layers.length} layers, ${axis} axis: ` +
        `${frames.length} frames, median ${median.toFixed(1)} ms, worst ${worst.toFixed(1)} ms (${verdict(worst, TARGETS.frameMs)}); ` +
        `longest task ${(await longestTaskMs(browser, page)).toFixed(1)} ms of CPU`,
    )
    await page.close()
  }
} finally {
  await browser.close()
  await site.close()
}
