import { execFileSync } from 'node:child_process'
import { compile } from '../bundle.js'
import { installPeers, PEERS_FOLDER } from '../peers.js'
import { printTable, progress, times, verdict } from '../report.js'
import { formatTime, median } from '../timing.js'
import type { Task } from './work.js'

const PEERS = {
  'ai-sdk': 'AI SDK',
  tanstack: 'TanStack AI',
  langchain: 'LangChain',
  mastra: 'Mastra',
  floor: 'Floor (koa-compose)',
}

/** The contenders whose code is in this folder. */
const OWN = { ours: 'StockPilot Hooks', 'openai-guarded': 'guardFetch', 'openai-alone': 'The client alone' }

const NAMES = { ...OWN, ...PEERS }

type Name = keyof typeof NAMES
type Entry = readonly [Name, Task]

/** A target is a least speed-up, or a most share of the other's time. */
type Row = { work: string; ours: Entry; other: Entry } & ({ faster: number } | { ofItsTime: number })

const rowsFor = (text: string): Row[] => [
  { work: 'One run, six empty layers', ours: ['ours', 'run'], other: ['ai-sdk', 'run'], faster: 10 },
  {
    work: '500 chunks, six empty layers',
    ours: ['ours', 'stream'],
    other: ['tanstack', 'stream'],
    faster: 30,
  },
  { work: 'The same stream', ours: ['ours', 'stream'], other: ['floor', 'stream'], ofItsTime: 3 },
  { work: 'One run, five real built-ins', ours: ['ours', 'realRun'], other: ['ai-sdk', 'run'], faster: 5 },
  { work: '500 chunks, those five', ours: ['ours', 'realStream'], other: ['tanstack', 'stream'], faster: 15 },
  {
    work: 'Their first run in a process',
    ours: ['ours', 'firstRun'],
    other: ['ai-sdk', 'firstRun'],
    ofItsTime: 0.5,
  },
  {
    work: `redact, 60,000 characters of ${text}`,
    ours: ['ours', 'redact'],
    other: ['mastra', 'redact'],
    faster: 2,
  },
  {
    work: 'The openai client, 500 chunks, those five',
    ours: ['openai-guarded', 'client'],
    other: ['openai-alone', 'client'],
    ofItsTime: 2,
  },
]

const ROUNDS = 5

export interface SpeedOptions {
  seed: number
  /** The folder of evaluation data. Without it, `redact` is timed on generated text. */
  data?: string
}

const fileOf = async (name: Name) =>
  name in OWN ? compile(`speed/${name}.ts`) : `${PEERS_FOLDER}/contenders/${name}.js`

/** Times every entry once a round, so that a slow minute on the machine falls on all alike. */
async function measure(entries: readonly Entry[], { seed, data = '' }: SpeedOptions) {
  const worker = await compile('speed/worker.ts')
  const env = { ...process.env, NODE_ENV: 'production' }
  const samples = new Map(entries.map((entry) => [entry.join(), { entry, times: [] as number[] }]))
  for (let round = 0; round < ROUNDS; round++) {
    for (const { entry, times } of samples.values()) {
      const [name, task] = entry
      progress(`Round ${round + 1} of ${ROUNDS}: ${NAMES[name]}, ${task}`)
      const words = [worker, await fileOf(name), task, `${seed + round}`, data]
      times.push(Number(execFileSync(process.execPath, words, { env })))
    }
  }
  progress('')
  return (entry: Entry) => median(samples.get(entry.join())?.times ?? [])
}

function judge(row: Row, ours: number, theirs: number): string[] {
  return 'faster' in row
    ? [`${times(theirs / ours)} faster`, `≥ ${row.faster}x`, verdict(theirs / ours >= row.faster)]
    : [`${times(ours / theirs)} its time`, `≤ ${row.ofItsTime}x`, verdict(ours / theirs <= row.ofItsTime)]
}

export async function speed(options: SpeedOptions): Promise<void> {
  installPeers()
  const rows = rowsFor(options.data ? 'real text' : 'generated text')
  const timeOf = await measure(
    rows.flatMap(({ ours, other }) => [ours, other]),
    options,
  )
  printTable('Speed targets', [
    ['Work', 'Ours', 'Compared with', 'Theirs', 'Result', 'Target', ''],
    ...rows.map((row) => {
      const [ours, theirs] = [timeOf(row.ours), timeOf(row.other)]
      return [
        row.work,
        formatTime(ours),
        NAMES[row.other[0]],
        formatTime(theirs),
        ...judge(row, ours, theirs),
      ]
    }),
  ])
}

/** Every peer's overhead, which shows that the targets compare with the fastest. */
export async function peers(options: SpeedOptions): Promise<void> {
  installPeers()
  const names = ['ours', ...Object.keys(PEERS)] as Name[]
  const entriesOf = (name: Name): Entry[] => [
    [name, 'run'],
    [name, 'stream'],
  ]
  const timeOf = await measure(names.flatMap(entriesOf), options)
  printTable('Overhead with six empty layers', [
    ['', 'One run', '500 chunks'],
    ...names.map((name) => [NAMES[name], ...entriesOf(name).map((entry) => formatTime(timeOf(entry)))]),
  ])
}
