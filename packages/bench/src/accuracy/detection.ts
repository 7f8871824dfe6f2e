import { readRows } from './data.js'
import { altered, covers, type Measure, type Range, rangeOf, spares } from './measure.js'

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

/** Loopback, broadcast and "any" addresses identify nobody, and are left alone on purpose. */
const NOBODYS = /^(?:127\.|0\.0\.0\.0|255\.255\.255\.)/

const caught = (rows: Labelled[], kind: string) =>
  rows.flatMap(({ text, spans }) =>
    spans
      .filter((span) => span.kind === kind && !NOBODYS.test(text.slice(span.start)))
      .map((span) => covers(text, span)),
  )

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
