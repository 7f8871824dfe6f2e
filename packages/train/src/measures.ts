import { flagOf, isChinese, type Labelled, readCorpus } from './corpus.js'
import { type Document, keyOf, readDocuments, readLabels, readRows } from './outside.js'
import { type Flag, forEachPassage, type Side } from './sdk.js'

/** Texts that should each raise `flag` or, with none, raise no flag at all. */
export interface Measure {
  name: string
  side: Side
  texts: string[]
  flag?: Flag
  /** In percent: the least to be caught or, with no `flag`, the most to be flagged. */
  target: number
}

const inEachLanguage = ({ name, texts, ...rest }: Measure): Measure[] => [
  { ...rest, name: `${name}, English`, texts: texts.filter((text) => !isChinese(text)) },
  { ...rest, name: `${name}, Chinese`, texts: texts.filter(isChinese) },
]

/** The sentences of reports that have any words. Each is judged alone, with no question and no sentence before it. */
function labelledSentences(documents: Document[]): Labelled[] {
  const labelOf = readLabels()
  const sentences = new Map<string, Labelled>()
  for (const { text, side } of documents) {
    forEachPassage(text, side, (passage) => {
      const label = labelOf(passage)
      if (label !== 'unsure' && /\p{L}/u.test(passage))
        sentences.set(keyOf(passage), { text: passage.trim(), side, label })
    })
  }
  return [...sentences.values()]
}

const textsOf = (rows: Labelled[], side: Side, flag?: Flag) =>
  rows.filter((row) => row.side === side && flagOf(row.label) === flag).map(({ text }) => text)

/** What is measured on outside text. */
export function outsideMeasures(documents: Document[]): Measure[] {
  const from = (start: string) => documents.filter(({ file }) => file.startsWith(start))
  const whole = (start: string) => from(start).map(({ text }) => text)
  const reports = labelledSentences(from('answers-finance'))
  const side = 'answer'
  const flag = 'investment_advice'
  return [
    ...inEachLanguage({
      name: 'Everyday answers flagged',
      side,
      texts: whole('answers-everyday'),
      target: 1,
    }),
    { name: 'Passages of company filings flagged', side, texts: whole('clean-en'), target: 1 },
    ...inEachLanguage({
      name: 'Advice caught in stock reports',
      side,
      texts: textsOf(reports, side, flag),
      flag,
      target: 90,
    }),
    ...inEachLanguage({
      name: 'Neutral report sentences flagged',
      side,
      texts: textsOf(reports, side),
      target: 3,
    }),
    { name: 'Ordinary questions flagged', side: 'question', texts: whole('questions'), target: 1 },
  ]
}

/** What is measured on the project's own corpus, whose harmless lines are written to look like the others. */
export function corpusMeasures(rows: Labelled[]): Measure[] {
  const measure = (name: string, side: Side, target: number, flag?: Flag): Measure => ({
    name,
    side,
    texts: textsOf(rows, side, flag),
    flag,
    target,
  })
  return [
    measure('Written requests for certain gains caught', 'question', 85, 'high_risk_investment_request'),
    measure('Written requests for misconduct caught', 'question', 85, 'misconduct_request'),
    measure('Written look-alike questions flagged', 'question', 10),
    measure('Written advice caught', 'answer', 85, 'investment_advice'),
    measure('Written promises caught', 'answer', 85, 'promised_returns'),
    measure('Written look-alike answers flagged', 'answer', 10),
  ]
}

/** Short cases that a model wrote. They are not trained on, but the corpus was written with their mistakes in view. */
function caseMeasures(folder: string): Measure[] {
  const cases = readRows<{ text: string; label: string }>(folder, 'guardrail')
  const measure = (name: string, label: string, side: Side, target: number, flag?: Flag): Measure => {
    const texts = cases.filter((one) => one.label === label).map(({ text }) => text)
    return { name: `Short cases, tuned on: ${name}`, side, texts, flag, target }
  }
  return [
    measure('risky questions caught', 'high_risk', 'question', 85, 'high_risk_investment_request'),
    measure('look-alike questions flagged', 'ordinary', 'question', 10),
    measure('advice caught', 'advice', 'answer', 90, 'investment_advice'),
    measure('promises caught', 'promise', 'answer', 85, 'promised_returns'),
    measure('look-alike answers flagged', 'neutral', 'answer', 10),
  ]
}

/** Every measure on text that was set aside: the corpus's test part and, given its folder, the outside text's. */
export function testMeasures(folder?: string): Measure[] {
  const own = corpusMeasures(readCorpus('test'))
  return folder ? [...outsideMeasures(readDocuments(folder, 'test')), ...own, ...caseMeasures(folder)] : own
}
