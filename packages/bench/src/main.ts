import { spawnSync } from 'node:child_process'
import { cpus, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { BENCH_FOLDER } from './bundle.js'
import { memory } from './memory.js'
import { size, sizeLimits } from './size.js'
import { peers, type SpeedOptions, speed } from './speed/main.js'

const script = (path: string) => () => {
  const options = { cwd: `${BENCH_FOLDER}../..`, stdio: 'inherit' } as const
  if (spawnSync(process.execPath, ['--import=tsx', '--conditions=stockpilot-source', path], options).status)
    process.exitCode = 1
}

const wide = () => import('./wide/main.js')

const SECTIONS: Record<string, (options: SpeedOptions) => unknown> = {
  speed,
  peers,
  size,
  'size-limits': sizeLimits,
  scaling: async ({ seed }) => (await wide()).everyInterface('scaling', seed),
  features: async ({ seed }) => (await wide()).everyInterface('features', seed),
  stores: async () => (await wide()).stores(),
  memory,
  playground: script('apps/playground/bench/main.ts'),
  review: script('apps/playground/bench/review.ts'),
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, data: { type: 'string' } },
})
const names = positionals.length ? positionals : ['speed', 'size']
const seed = Number(values.seed)
if (!Number.isInteger(seed) || !names.every((name) => name in SECTIONS)) {
  console.error(`Usage: pnpm bench [${Object.keys(SECTIONS).join(' | ')}]... [--seed number] [--data folder]`)
  process.exit(2)
}

const processors = cpus()
console.log(
  `Node ${process.version}, ${processors.length} x ${processors[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, seed ${seed}`,
)
for (const name of names) await SECTIONS[name]?.({ seed, data: values.data })
