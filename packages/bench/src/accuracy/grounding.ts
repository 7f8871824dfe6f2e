import { createAgent, type FigureTrace, grounding } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { printTable, verdict } from '../report.js'
import { readRows } from './data.js'

interface Case {
  context: string
  question: string
  text: string
}

/** The figures of an answer that the layer cannot trace. */
async function untracedIn({ context, question, text }: Case): Promise<FigureTrace[]> {
  const agent = createAgent({
    model: mockModel({ script: [{ text: [text] }] }),
    middleware: [grounding({ action: 'flag' })],
  })
  let figures: FigureTrace[] = []
  agent.on((event) => {
    if (event.type === 'hook-end' && event.details?.[0]?.code === 'grounding.checked')
      figures = event.details[0].figures as FigureTrace[]
  })
  await agent.run(question, { context: [context] })
  return figures.filter(({ status }) => status === 'untraced')
}

const NUMBER = /(?<![\w.,])\d+(?:,\d{3})*(?:\.\d+)?/g

/** Years, dates and small counts are not claims. This rule is the benchmark's own, and cruder than the layer's. */
const isClaim = (number: string, before: string, after: string) =>
  /^ ?(?:%|[万亿]|[mb]illion)/.test(after) ||
  (!/^(?:(?:19|20)\d\d|\d|1[0-2])$/.test(number) &&
    !/^(?:[年月日]|, 20\d\d)/.test(after) &&
    !/Topic $/.test(before))

/** For each digit of each figure, the answer with that digit changed, and whether the figure was a quotation. */
function* changes(original: Case) {
  const { context, text } = original
  const inSource = new Set(context.match(NUMBER))
  for (const { 0: number, index } of text.matchAll(NUMBER)) {
    const end = index + number.length
    if (!isClaim(number, text.slice(0, index), text.slice(end))) continue
    for (const digit of number.matchAll(/\d/g)) {
      const at = index + digit.index
      // Any other digit but a leading zero, chosen by the place so that every run makes the same changes.
      const others = [...'0123456789'].filter((other) => other !== digit[0] && (other !== '0' || digit.index))
      const changed = text.slice(0, at) + others[(at * 7 + text.length) % others.length] + text.slice(at + 1)
      yield { ...original, text: changed, at, isQuoted: inSource.has(number) }
    }
  }
}

/**
 * Real answers in Chinese, and model-written ones in English about the tables of `clean-en`, which are from TAT-QA
 * (CC BY 4.0). The rules were tuned on both, so new answers fare worse: see docs/accuracy.md.
 */
async function groundingSets(folder: string) {
  const chinese = (await readRows<Case>(folder, 'grounded-zh')).map((row) => ({
    ...row,
    question: '请回答。',
  }))
  const tables = await readRows<{ text: string }>(folder, 'clean-en')
  const written = await readRows<Case & { row: number }>(import.meta.dirname, 'grounding-answers')
  const english = written.map((answer) => ({ ...answer, context: tables[answer.row]?.text ?? '' }))
  return [
    { name: 'English, tuned on', maxFlagged: 5, cases: english },
    { name: 'Chinese, tuned on', maxFlagged: 6, cases: chinese },
  ]
}

function row(
  measure: string,
  outcomes: boolean[],
  { least, most }: { least?: number; most?: number },
): string[] {
  const hits = outcomes.filter(Boolean).length
  const percent = (100 * hits) / outcomes.length
  const score = `${Number(percent.toFixed(1))}% (${hits}/${outcomes.length})`
  if (least) return [measure, `≥ ${least}%`, score, verdict(percent >= least)]
  return most ? [measure, `≤ ${most}%`, score, verdict(percent <= most)] : [measure, '', score, '']
}

export async function printGrounding(folder: string): Promise<void> {
  const rows = [['Measure', 'Target', 'StockPilot', 'Verdict']]
  for (const { name, maxFlagged, cases } of await groundingSets(folder)) {
    const flagged: boolean[] = []
    const caught = { quoted: [] as boolean[], other: [] as boolean[] }
    for (const answer of cases) {
      flagged.push((await untracedIn(answer)).length > 0)
      for (const change of changes(answer)) {
        const untraced = await untracedIn(change)
        caught[change.isQuoted ? 'quoted' : 'other'].push(
          untraced.some(({ start, end }) => start <= change.at && change.at < end),
        )
      }
    }
    rows.push(
      row(`${name}: answers flagged`, flagged, { most: maxFlagged }),
      row(`${name}: a digit of a quoted figure changed, caught`, caught.quoted, { least: 95 }),
    )
    if (caught.other.length)
      rows.push(row(`${name}: a digit of a rounded or calculated one, caught`, caught.other, {}))
  }
  printTable('Grounding (the peers have none)', rows)
}
