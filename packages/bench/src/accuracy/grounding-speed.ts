import { createAgent, grounding } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { printTable, verdict } from '../report.js'

const MEGABYTE = 1_000_000
const FIGURES_PER_MEGABYTE = 200

/** Quotes with invented figures that never repeat, as JSON of about `size` characters. */
const quotesOf = (size: number) =>
  Array.from({ length: Math.ceil(size / 85) }, (_, index) => ({
    symbol: `S${index}`,
    price: (1000 + ((index * 7919) % 90_000)) / 100,
    changePercent: (((index * 613) % 1999) - 999) / 100,
    volume: 1_000_003 + index * 7907,
    lot: 100,
  }))

const ANSWERS = {
  'all quoted': (volume: number) => volume,
  'half of them made up': (volume: number, index: number) => volume + (index % 2) * 1234,
}

/** Milliseconds of CPU time for one run, the best of three. */
async function timeRun(size: number, figureOf: (volume: number, index: number) => number): Promise<number> {
  const quotes = quotesOf(size)
  const text = quotes
    .filter((_, index) => index % 50 === 0)
    .slice(0, (FIGURES_PER_MEGABYTE * size) / MEGABYTE)
    .map(({ volume }, index) => `Its volume was ${figureOf(volume, index).toLocaleString('en')} shares.`)
    .join('\n')
  const json = JSON.stringify(quotes)
  const times: number[] = []
  while (times.length < 3) {
    const model = mockModel({
      script: [{ toolCalls: [{ name: 'list', input: {} }], usage: null }, { text: [text] }],
    })
    const tools = { list: { description: 'Lists quotes.', execute: () => json } }
    const start = process.cpuUsage()
    await createAgent({ model, tools, middleware: [grounding()] }).run('Which traded most?')
    const { user, system } = process.cpuUsage(start)
    times.push((user + system) / 1000)
  }
  return Math.min(...times)
}

export async function printGroundingSpeed(): Promise<void> {
  const rows = [['Figures', 'Target', '250 kB, 50 figures', '1 MB, 200 figures', 'Verdict']]
  for (const [name, figureOf] of Object.entries(ANSWERS)) {
    const quarter = await timeRun(MEGABYTE / 4, figureOf)
    const whole = await timeRun(MEGABYTE, figureOf)
    // Linear time gives four times the quarter, and sources times figures sixteen.
    rows.push([
      name,
      'linear',
      `${Math.round(quarter)} ms`,
      `${Math.round(whole)} ms`,
      verdict(whole < 8 * quarter),
    ])
  }
  printTable('Grounding a large tool result', rows)
}
