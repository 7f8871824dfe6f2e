import { execFileSync } from 'node:child_process'
import { compile } from './bundle.js'
import { printTable, verdict } from './report.js'

const JOBS = { runs: 'A million runs', reader: '4,000 parts to a slow reader, from an endless model' }

export async function memory(): Promise<void> {
  const worker = await compile('memory-worker.ts')
  const rows = Object.entries(JOBS).map(([job, title]) => {
    const heaps: number[] = JSON.parse(String(execFileSync(process.execPath, ['--expose-gc', worker, job])))
    return [
      title,
      ...heaps.map((heap) => `${heap.toFixed(1)} MB`),
      verdict(Math.max(...heaps) - Math.min(...heaps) < 2),
    ]
  })
  printTable('Heap with five real built-ins', [
    ['', '25%', '50%', '75%', '100%', 'Flat within 2 MB'],
    ...rows,
  ])
}
