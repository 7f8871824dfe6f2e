import { execFileSync } from 'node:child_process'
import { chromium } from '@playwright/test'
import { launchOptions } from '../../../../scripts/chromium.js'
import { startRedis } from '../../../../scripts/redis-server.js'
import { bundle, compile } from '../bundle.js'
import { printTable, progress, times, verdict } from '../report.js'
import { formatTime } from '../timing.js'
import { interfaceNames, type Pair } from './measure.js'
import { WORKLOADS } from './workloads.js'

/** Ten times the input may take this many times as long: larger inputs outgrow caches and the young heap. */
const LINEAR = 20

const cell = ([usual, tenfold]: Pair) =>
  `${formatTime(usual)}, ${times(tenfold / usual)}${tenfold / usual > LINEAR ? ` ${verdict(false)}` : ''}`

async function printInterfaces(place: string, time: (name: string) => Pair[] | Promise<Pair[]>) {
  const columns: Pair[][] = []
  for (const name of interfaceNames) {
    progress(`${place}: ${name}`)
    columns.push(await time(name))
  }
  printTable(`${place}: time at the usual size, and growth at ten times it`, [
    ['', 'Usual', ...interfaceNames],
    ...Object.entries(WORKLOADS).map(([workload, [usual]], row) => [
      workload,
      `${usual}`,
      ...columns.map((pairs) => cell(pairs[row] as Pair)),
    ]),
  ])
}

async function inNode(seed: number): Promise<string[][]> {
  const worker = await compile('wide/node-worker.ts')
  const env = { ...process.env, NODE_ENV: 'production' }
  const time = (...words: string[]) =>
    JSON.parse(String(execFileSync(process.execPath, [worker, ...words], { env })))
  await printInterfaces('Node', (name) => time(name, `${seed}`))
  const redis = await startRedis()
  try {
    return [
      ['memory, Node', cell(time('memory'))],
      ['Redis on loopback, Node', cell(time('Redis', redis.url))],
    ]
  } finally {
    await redis.stop()
  }
}

async function inChromium(seed: number): Promise<string[][]> {
  const source = "export * from './src/wide/measure.ts'; export * from '@stockpilot/hooks/indexeddb'"
  const script = await bundle(source, undefined, { format: 'iife', globalName: 'bench' })
  const browser = await chromium.launch(launchOptions())
  async function time<T>(expression: string): Promise<T> {
    const page = await browser.newPage()
    // IndexedDB needs an origin. The route answers, so nothing is fetched.
    await page.route('**', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<meta charset="utf-8">' }),
    )
    await page.goto('http://localhost/')
    await page.addScriptTag({ content: script })
    return page.evaluate<T>(expression).finally(() => page.close())
  }
  try {
    await printInterfaces('Chromium', (name) => time(`bench.timeInterface(${JSON.stringify(name)}, ${seed})`))
    return [
      ['memory, Chromium', cell(await time('bench.timeStore()'))],
      ['IndexedDB, Chromium', cell(await time('bench.timeStore(bench.indexedDbStore())'))],
    ]
  } finally {
    await browser.close()
  }
}

export async function scaling(seed: number): Promise<void> {
  const stores = [...(await inNode(seed)), ...(await inChromium(seed))]
  printTable('Stores: rateLimit, cache and quota', [
    ['', '100 users in turn, and growth at 1,000'],
    ...stores,
  ])
}
