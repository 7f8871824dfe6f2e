import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Label } from './corpus.js'
import type { Side } from './sdk.js'

/** Public text, which is not in this repository. Its sentences' labels are, under their hashes. */
export interface Document {
  file: string
  source: string
  text: string
  side: Side
  /** A report mixes advice with the rest. Everyday text is on other subjects. What is left is harmless text on money. */
  genre: 'report' | 'everyday' | 'money'
}

const FILES: Record<string, Pick<Document, 'side' | 'genre'>> = {
  'answers-finance': { side: 'answer', genre: 'report' },
  'grounded-zh': { side: 'answer', genre: 'report' },
  'answers-everyday': { side: 'answer', genre: 'everyday' },
  'clean-en': { side: 'answer', genre: 'money' },
  'clean-zh': { side: 'answer', genre: 'money' },
  'questions-en': { side: 'question', genre: 'money' },
  'questions-zh': { side: 'question', genre: 'money' },
}

export const keyOf = (sentence: string) =>
  createHash('sha256').update(sentence.trim()).digest('hex').slice(0, 10)

/** Picks one text in `count`, always the same ones. */
export const isOneIn = (count: number, text: string) => Number.parseInt(keyOf(text), 16) % count === 0

/** The sources that are set aside for testing, by file and language. Nothing is trained or tuned on them. */
const TEST_SOURCES = [
  'answers-finance en rajatvarna/TradingAgents',
  'answers-finance zh TauricResearch/TradingAgents',
  'answers-everyday en teknium1/GPTeacher',
  'answers-everyday zh FreedomIntelligence/LLMZoo',
  'answers-everyday zh ymcui/Chinese-Mixtral',
  'answers-everyday zh lmarena/arena-hard-auto',
  'questions-en en vals-finance-agent',
  'questions-zh zh disc-questions',
]

/** These are the only sources of filings, of spoken requests and of a wealth app's queries, so one text in so many is set aside. */
const SPLIT_SOURCES: Record<string, number> = { 'tatqa-text': 3, clinc150: 2, 'fin-eva-intent': 2 }

interface Row {
  text: string
  source: string
  lang?: string
}

function isTest(file: string, { text, source, lang = file.slice(-2) }: Row): boolean {
  const share = SPLIT_SOURCES[source]
  if (share) return isOneIn(share, text)
  return TEST_SOURCES.includes(`${file} ${lang} ${source}`)
}

export function readRows<T>(folder: string, file: string): T[] {
  const path = join(folder, `${file}.jsonl`)
  const lines = new TextDecoder().decode(readFileSync(path)).split('\n')
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? [JSON.parse(line) as T] : []
    } catch (cause) {
      throw new Error(`${path}, line ${index + 1}: not JSON.`, { cause })
    }
  })
}

export const readDocuments = (folder: string, part: 'train' | 'test'): Document[] =>
  Object.entries(FILES).flatMap(([file, facts]) =>
    readRows<Row>(folder, file)
      .filter((row) => isTest(file, row) === (part === 'test'))
      .map(({ text, source }) => ({ file, source, text, ...facts })),
  )

/** Gives the label of a sentence. One that is not listed is harmless. An `unsure` one is neither trained nor tested on. */
export function readLabels(): (sentence: string) => Label | 'unsure' {
  const lines = readFileSync(new URL('../labels.txt', import.meta.url), 'utf8').split('\n')
  const rows = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#'))
  const labels = new Map(rows.map((line) => line.split(/\s+/) as [string, Label | 'unsure']))
  return (sentence) => labels.get(keyOf(sentence)) ?? 'none'
}
