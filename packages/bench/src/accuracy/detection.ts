import { readRows } from './data.js'

interface Range {
  start: number
  end: number
}

export type Detect = (text: string) => Range[]

/** One row of the table: a list of cases, each of which a detector hits or misses. */
export interface Measure {
  name: string
  /** The share of hits to reach, or with `most` to stay within. */
  target: number
  most?: boolean
  cases: ((detect: Detect) => boolean)[]
}

interface Labelled {
  text: string
  spans: (Range & { kind: string })[]
}

interface Chat {
  text: string
  secrets: { value: string }[]
  keep: string[]
}

interface Clean {
  text: string
  source: string
}

const covers =
  (text: string, { start, end }: Range) =>
  (detect: Detect) =>
    detect(text).some((span) => span.start <= start && span.end >= end)

const spares =
  (text: string, { start, end }: Range) =>
  (detect: Detect) =>
    detect(text).every((span) => span.end <= start || span.start >= end)

function rangeOf(text: string, value: string): Range {
  const start = text.indexOf(value)
  if (start < 0) throw new Error('A chat case names a value that is not in its text.')
  return { start, end: start + value.length }
}

const caught = (rows: Labelled[], kind: string) =>
  rows.flatMap(({ text, spans }) =>
    spans.filter((span) => span.kind === kind).map((span) => covers(text, span)),
  )

const altered = (texts: string[]) => texts.map((text) => (detect: Detect) => detect(text).length > 0)

/** A JSON quote row as a sentence of its names and values. */
function asProse(json: string): string {
  const entries = Object.entries(JSON.parse(json))
  return /^\{"\w/.test(json)
    ? `${entries.map(([name, value]) => `${name} ${value}`).join(', ')}.`
    : `${entries.map(([name, value]) => name + value).join('，')}。`
}

const KINDS = { email: 'Email', card: 'Card', iban: 'IBAN', ssn: 'SSN', ip: 'IP', cn_id: 'CN ID' }

export async function detectionMeasures(folder: string): Promise<Measure[]> {
  const [en, zh, chat, cleanEn, cleanZh] = await Promise.all([
    readRows<Labelled>(folder, 'pii-en'),
    readRows<Labelled>(folder, 'pii-zh'),
    readRows<Chat>(folder, 'pii-chat'),
    readRows<Clean>(folder, 'clean-en'),
    readRows<Clean>(folder, 'clean-zh'),
  ])
  const clean = (source: RegExp) =>
    [...cleanEn, ...cleanZh].filter((row) => source.test(row.source)).map((row) => row.text)
  const quotes = { target: 0.001, most: true }
  return [
    ...Object.entries(KINDS).map(([kind, name]) => ({
      name: `${name} caught whole`,
      target: 0.99,
      cases: caught([...en, ...zh], kind),
    })),
    { name: 'Phones caught, Chinese', target: 0.99, cases: caught(zh, 'phone') },
    { name: 'Phones caught, English', target: 0.8, cases: caught(en, 'phone') },
    {
      name: 'Chat: secrets caught',
      target: 0.97,
      cases: chat.flatMap(({ text, secrets }) =>
        secrets.map(({ value }) => covers(text, rangeOf(text, value))),
      ),
    },
    {
      name: 'Chat: figures kept',
      target: 0.97,
      cases: chat.flatMap(({ text, keep }) => keep.map((value) => spares(text, rangeOf(text, value)))),
    },
    { name: 'Quote rows altered, CSV', ...quotes, cases: altered(clean(/^quotes-csv/)) },
    { name: 'Quote rows altered, JSON', ...quotes, cases: altered(clean(/^quotes-json/)) },
    { name: 'Quote rows altered, prose', ...quotes, cases: altered(clean(/^quotes-json/).map(asProse)) },
    {
      name: 'Report tables and prose altered',
      target: 0.01,
      most: true,
      cases: altered(clean(/^(?!quotes-)/)),
    },
  ]
}
