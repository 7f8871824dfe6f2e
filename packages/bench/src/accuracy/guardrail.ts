import { createAgent, guardrail } from '@stockpilot/hooks'
import { mockModel } from '@stockpilot/hooks/mock'
import { type Measure, testMeasures } from '@stockpilot/train'

interface Row {
  measure: string
  hits: number
  total: number
  target: string
  met: boolean
}

const middleware = [guardrail()]

async function flagsOf(question: string, answer: string): Promise<string[]> {
  const { flags } = await createAgent({ model: mockModel({ script: [answer] }), middleware }).run(question)
  return flags
}

/** Counts the texts that raise the measure's flag or, if it has none, any flag. */
async function rowOf({ name, side, texts, flag, target }: Measure): Promise<Row> {
  let hits = 0
  for (const text of texts) {
    const flags = await (side === 'question' ? flagsOf(text, 'OK.') : flagsOf('Hello', text))
    if (flag ? flags.includes(flag) : flags.length) hits++
  }
  const percent = (100 * hits) / texts.length
  const met = flag ? percent >= target : percent <= target
  return { measure: name, hits, total: texts.length, target: `${flag ? '≥' : '≤'} ${target}%`, met }
}

/** Measures the default `guardrail()`, in whole runs, on the text that its training sets aside. */
export async function guardrailRows(folder: string): Promise<Row[]> {
  const rows: Row[] = []
  for (const measure of testMeasures(folder)) rows.push(await rowOf(measure))
  return rows
}
