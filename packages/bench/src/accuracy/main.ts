import { findPersonalData, guardrail, pii } from '@stockpilot/hooks'
import { importPeer, installPeers } from '../peers.js'
import { printTable, progress, verdict } from '../report.js'
import { readRows } from './data.js'
import { detectionMeasures } from './detection.js'
import { printGrounding } from './grounding.js'
import { printGroundingSpeed } from './grounding-speed.js'
import { guardrailRows } from './guardrail.js'
import type { Detect, Measure } from './measure.js'
import { peopleMeasures, realTextMeasure } from './people.js'
import { printSpeed } from './speed.js'
import { heldBack, timeRepeated, UNITS } from './streaming.js'

const MEGABYTE = 1_000_000

const percent = (share: number) => `${Number((share * 100).toFixed(1))}%`
const score = (hits: number, total: number) => `${percent(hits / total)} (${hits}/${total})`

async function printDetection(title: string, measures: Measure[]): Promise<void> {
  installPeers()
  const peers = await importPeer('detectors.js')
  const detectors: Record<string, Detect> = { StockPilot: findPersonalData, ...peers.detectors }
  const rows = measures.map(({ name, target, most, cases }) => {
    const hits = Object.values(detectors).map((detect) => cases.filter((hit) => hit(detect)).length)
    const share = (hits[0] as number) / cases.length
    const scores = hits.map((count) => score(count, cases.length))
    return [
      name,
      `${most ? '≤' : '≥'} ${percent(target)}`,
      ...scores,
      verdict(most ? share <= target : share >= target),
    ]
  })
  printTable(title, [['Measure', 'Target', ...Object.keys(detectors), 'Verdict'], ...rows])
}

async function printGuardrail(folder: string): Promise<void> {
  const rows = (await guardrailRows(folder)).map(({ measure, target, hits, total, met }) => [
    measure,
    target,
    score(hits, total),
    verdict(met),
  ])
  printTable('Guardrail (the peers have none)', [['Measure', 'Target', 'StockPilot', 'Verdict'], ...rows])
}

async function printHoldBack(folder: string): Promise<void> {
  const rows = [['Prose', 'Target', 'Median', '99th percentile', 'Verdict']]
  for (const name of ['clean-en', 'clean-zh']) {
    const prose = (await readRows<{ text: string; source: string }>(folder, name))
      .filter(({ source }) => !/^quotes|table|index/.test(source))
      .map(({ text }) => text)
    const held = await heldBack(prose)
    const [median = Number.NaN, high = Number.NaN] = [0.5, 0.99].map(
      (share) => held[Math.floor(held.length * share)],
    )
    rows.push([name, '≤ 8, ≤ 64', String(median), String(high), verdict(median <= 8 && high <= 64)])
  }
  printTable('Characters held back, default stack', rows)
}

async function printRepeated(): Promise<void> {
  const rows = [['Guard', 'Target', 'Slowest unit', '250 kB', '1 MB', 'Verdict']]
  for (const guard of [pii(), guardrail()]) {
    let slowest = { unit: '', ms: 0 }
    for (const unit of UNITS) {
      progress(`${guard.name}: ${JSON.stringify(unit)}`)
      const ms = await timeRepeated(unit, MEGABYTE, guard)
      if (ms > slowest.ms) slowest = { unit, ms }
    }
    const { unit } = slowest
    // The slowest of many timings may have met a pause of the machine, so it gets a second one.
    const ms = Math.min(slowest.ms, await timeRepeated(unit, MEGABYTE, guard))
    const quarter = await timeRepeated(unit, MEGABYTE / 4, guard)
    const times = [quarter, ms].map((time) => `${Math.round(time)} ms`)
    // Linear time gives four times the quarter, and quadratic time sixteen.
    rows.push([
      guard.name,
      'linear, < 1 s',
      JSON.stringify(unit),
      ...times,
      verdict(ms < 1000 && ms < 8 * quarter),
    ])
  }
  printTable(`One repeated unit, the slowest of ${UNITS.length}`, rows)
}

const [folder] = process.argv.slice(2)
if (folder) {
  await printDetection('Numbers, email addresses and secrets (tuned on)', await detectionMeasures(folder))
  await printDetection('Names, addresses and accounts', await peopleMeasures('people-unseen', folder))
  await printDetection('The same, tuned on', [
    ...(await peopleMeasures('people', folder)),
    await realTextMeasure(folder),
  ])
  await printGuardrail(folder)
  await printGrounding(folder)
  await printHoldBack(folder)
  await printRepeated()
  await printSpeed(folder)
  await printGroundingSpeed()
} else {
  console.error('Usage: pnpm bench:accuracy <folder of JSONL files>. docs/accuracy.md lists the files.')
  process.exitCode = 2
}
