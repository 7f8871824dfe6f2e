import { execFileSync } from 'node:child_process'
import { compile } from '../bundle.js'
import { installPeers, PEERS_FOLDER } from '../peers.js'
import { printTable, progress, times, verdict } from '../report.js'
import { formatTime, median } from '../timing.js'
import type { Task } from './work.js'

const NAMES = {
  ours: 'StockPilot Hooks',
  'ai-sdk': 'AI SDK',
  tanstack: 'TanStack AI',
  langchain: 'LangChain',
  mastra: 'Mastra',
  floor: 'Floor (koa-compose)',
}

type Name = keyof typeof NAMES
type Entry = readonly [Name, Task]

/** The work, our task, what it is compared with, and the least speed-up that is wanted. */
const TARGETS: [string, Task, Entry, number][] = [
  ['One run, six pass-through layers', 'run', ['ai-sdk', 'run'], 10],
  ['500 chunks, six pass-through filters', 'stream', ['tanstack', 'stream'], 25],
  ['The same stream', 'stream', ['floor', 'stream'], 1 / 2.5],
  ['One run, five real built-ins', 'realRun', ['ai-sdk', 'run'], 3],
  ['500 chunks, five real built-ins', 'realStream', ['tanstack', 'stream'], 6],
  ['redact, 60,000 characters', 'redact', ['mastra', 'redact'], 2],
  ['The same pages', 'redact', ['langchain', 'redact'], 1],
]

const ROUNDS = 5

/** Times every entry once a round, so that a slow minute on the machine falls on all alike. */
async function measure(entries: readonly Entry[], seed: number) {
  const [worker, ours] = await Promise.all([compile('speed/worker.ts'), compile('speed/ours.ts')])
  const samples = new Map(entries.map((entry) => [entry.join(), { entry, times: [] as number[] }]))
  for (let round = 0; round < ROUNDS; round++) {
    for (const { entry, times } of samples.values()) {
      const [name, task] = entry
      progress(`Round ${round + 1} of ${ROUNDS}: ${NAMES[name]}, ${task}`)
      const file = name === 'ours' ? ours : `${PEERS_FOLDER}/contenders/${name}.js`
      const env = { ...process.env, NODE_ENV: 'production' }
      times.push(Number(execFileSync(process.execPath, [worker, file, task, `${seed + round}`], { env })))
    }
  }
  progress('')
  return (entry: Entry) => median(samples.get(entry.join())?.times ?? [])
}

export async function speed(seed: number): Promise<void> {
  installPeers()
  const names = Object.keys(NAMES) as Name[]
  const overheads = names.flatMap((name): Entry[] => [
    [name, 'run'],
    [name, 'stream'],
  ])
  const timeOf = await measure(
    [...overheads, ...TARGETS.flatMap(([, task, other]): Entry[] => [['ours', task], other])],
    seed,
  )

  printTable('Overhead with six pass-through layers', [
    ['', 'One run', '500 chunks'],
    ...names.map((name) => [
      NAMES[name],
      formatTime(timeOf([name, 'run'])),
      formatTime(timeOf([name, 'stream'])),
    ]),
  ])
  printTable('Speed targets', [
    ['Work', 'Ours', 'Compared with', 'Theirs', 'Result', 'Target', ''],
    ...TARGETS.map(([work, task, other, least]) => {
      const [ours, theirs] = [timeOf(['ours', task]), timeOf(other)]
      const [result, target] =
        least < 1
          ? [`${times(ours / theirs)} its time`, `≤ ${times(1 / least)}`]
          : [`${times(theirs / ours)} faster`, `≥ ${times(least)}`]
      return [
        work,
        formatTime(ours),
        NAMES[other[0]],
        formatTime(theirs),
        result,
        target,
        verdict(theirs / ours >= least),
      ]
    }),
  ])
}
