import { execFileSync, spawn } from 'node:child_process'
import { chromium } from '@playwright/test'
import { launchOptions } from '../../../../scripts/chromium.js'
import { startRedis } from '../../../../scripts/redis-server.js'
import { BENCH_FOLDER, bundle, compile } from '../bundle.js'
import { printTable, progress, times, verdict } from '../report.js'
import { formatTime } from '../timing.js'
import { interfaceNames, type Pair, SETS, type SetName } from './measure.js'

/** Ten times the input may take this many times as long: larger inputs outgrow caches and the young heap. */
const LINEAR = 20

const cell = ([usual, tenfold]: Pair) =>
  `${formatTime(usual)}, ${times(tenfold / usual)}${tenfold / usual > LINEAR ? ` ${verdict(false)}` : ''}`

type Column = (Pair | null)[]

async function printInterfaces(
  place: string,
  set: SetName,
  time: (name: string) => Column | Promise<Column>,
) {
  const columns: Column[] = []
  for (const name of interfaceNames) {
    progress(`${place}: ${name}`)
    columns.push(await time(name))
  }
  printTable(`${place}: time at the usual size, and growth at ten times it`, [
    ['', 'Usual', ...interfaceNames],
    ...Object.entries(SETS[set]).map(([workload, [usual]], row) => [
      workload,
      `${usual}`,
      ...columns.map((pairs) => (pairs[row] ? cell(pairs[row]) : '')),
    ]),
  ])
}

/** Runs the worker in a process of its own. Not as `production`, in which the devtools would do nothing. */
async function inNode<T>(...words: string[]): Promise<T> {
  return JSON.parse(String(execFileSync(process.execPath, [await compile('wide/node-worker.ts'), ...words])))
}

/** Gives `use` a way to work out an expression in a new page that has the benchmark as `bench`. */
async function inChromium<T>(use: (time: <Value>(expression: string) => Promise<Value>) => Promise<T>) {
  const source = "export * from './src/wide/measure.ts'; export * from '@stockpilot/hooks/indexeddb'"
  const script = await bundle(source, undefined, { format: 'iife', globalName: 'bench' })
  const browser = await chromium.launch(launchOptions())
  return use(async <Value>(expression: string) => {
    const page = await browser.newPage()
    // IndexedDB needs an origin. The route answers, so nothing is fetched.
    await page.route('**', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<meta charset="utf-8">' }),
    )
    await page.goto('http://localhost/')
    await page.addScriptTag({ content: script })
    return page.evaluate<Value>(expression).finally(() => page.close())
  }).finally(() => browser.close())
}

export async function everyInterface(set: SetName, seed: number): Promise<void> {
  // The devtools' layer does its work only while their command is listening.
  const command = spawn(process.execPath, [`${BENCH_FOLDER}../devtools/bin.js`], { stdio: 'ignore' })
  await printInterfaces('Node', set, (name) => inNode(name, `${seed}`, set)).finally(() => command.kill())
  await inChromium((time) =>
    printInterfaces('Chromium', set, (name) =>
      time(`bench.timeInterface(...${JSON.stringify([name, set, seed])})`),
    ),
  )
}

export async function stores(): Promise<void> {
  const redis = await startRedis()
  const inRedis = await inNode<Pair>('Redis', redis.url).finally(() => redis.stop())
  const inBrowser = await inChromium(async (time) => [
    ['memory, Chromium', cell(await time('bench.timeStore()'))],
    ['IndexedDB, Chromium', cell(await time('bench.timeStore(bench.indexedDbStore())'))],
  ])
  printTable('Stores: rateLimit, cache and quota', [
    ['', '100 users in turn, and growth at 1,000'],
    ['memory, Node', cell(await inNode('memory'))],
    ['Redis on loopback, Node', cell(inRedis)],
    ...inBrowser,
  ])
}
