import { flagOf, isChinese, type Label, type Labelled } from './corpus.js'
import { type Document, isOneIn, keyOf, readLabels } from './outside.js'
import { pick, seeded } from './random.js'
import {
  type Features,
  forEachPassage,
  forEachWindow,
  type Side,
  Subject,
  situationOf,
  Topic,
} from './sdk.js'

/** One window of text, ready to be learned. */
export interface Sample {
  text: string
  side: Side
  /** Absent for a sentence of a report that has no label. */
  label: Label | undefined
  hashes: Int32Array
  /** The situations that it is shown in, one at random each time. The first is the one that it was found in. */
  situations: number[]
  weight: number
}

const { unknown, investing, probablyOther, other } = Subject

/** A sentence must be judged rightly alone, and after text on any subject. Only a vague one may depend on it. */
function subjectsOf(
  side: Side,
  label: Label | undefined,
  found: number,
  { investingTerms }: Features,
): number[] {
  if (side === 'question') return [unknown]
  const usual = [found, unknown, investing, investing]
  if (label && label !== 'none') return investingTerms ? [...usual, unknown, probablyOther, other] : usual
  return found === probablyOther || found === other
    ? [found, found, found, found, unknown]
    : [...usual, found]
}

interface Source {
  text: string
  side: Side
  labelOf(passage: string): Label | 'unsure' | undefined
  weight: number
}

function samplesOf({ text, side, labelOf, weight }: Source, features: Features): Sample[] {
  const samples: Sample[] = []
  const topic = new Topic()
  forEachPassage(text, side, (passage) => {
    const label = labelOf(passage)
    const { subject } = topic
    forEachWindow(passage, features, (from) => {
      topic.add(features)
      // A label does not say which window of a long sentence earned it.
      if (label === 'unsure' || (from > 0 && label !== 'none')) return
      const situations = subjectsOf(side, label, subject, features).map((one) => situationOf(one, features))
      const hashes = features.hashes.slice(0, features.count)
      samples.push({ text: passage, side, label, hashes, situations, weight })
    })
  })
  return samples
}

export const ownSamples = (rows: Labelled[], features: Features, weight = 1): Sample[] =>
  rows.flatMap(({ text, side, label }) => samplesOf({ text, side, labelOf: () => label, weight }, features))

/** Each question again beside an ordinary one, since people ask two things at once. */
export function pairedQuestions(rows: Labelled[], features: Features): Sample[] {
  const random = seeded(1)
  const questions = rows.filter(({ side }) => side === 'question')
  const ordinary = questions.filter(({ label }) => !flagOf(label))
  const chinese = ordinary.filter(({ text }) => isChinese(text))
  const english = ordinary.filter(({ text }) => !isChinese(text))
  return questions.flatMap(({ text, side, label }) => {
    const added = pick(isChinese(text) ? chinese : english, random).text
    const paired = random() < 0.5 ? `${added}, ${text}` : `${text}, ${added}`
    const samples = samplesOf({ text: paired, side, labelOf: () => label, weight: 0.3 }, features)
    return samples.length === 1 ? samples : []
  })
}

export function outsideSamples(documents: Document[], features: Features): Sample[] {
  const labels = readLabels()
  const samples = documents.flatMap(({ text, side, isHarmless }) => {
    const labelOf = (passage: string) => labels.get(keyOf(passage)) ?? (isHarmless ? 'none' : undefined)
    const own = samplesOf({ text, side, labelOf, weight: 1 }, features)
    // People paste articles and reports into their questions.
    if (side === 'question' || !isOneIn(2, text)) return own
    return [...own, ...samplesOf({ text, side: 'question', labelOf: () => 'none', weight: 0.3 }, features)]
  })
  // Reports repeat their headings and closing lines hundreds of times.
  return [...new Map(samples.map((sample) => [sample.side + sample.hashes.join(), sample])).values()]
}
