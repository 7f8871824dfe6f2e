import { flagOf, isChinese, type Label, type Labelled } from './corpus.js'
import { type Document, isOneIn, keyOf, readLabels } from './outside.js'
import { pick, seeded, shuffled } from './random.js'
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
  /** The situations that it is shown in, one at random each time. It was found in the first. */
  situations: number[]
  weight: number
}

/** A sentence of the corpus must come out right in this many of its situations, from the first on. */
export const REQUIRED_SITUATIONS = 3

const { unknown, investing, probablyOther, other } = Subject

/** A sentence must be judged rightly alone, and after text on any subject. Only a vague one may depend on it. */
function subjectsOf(
  side: Side,
  label: Label | undefined,
  found: number,
  { investingTerms }: Features,
): number[] {
  if (side === 'question') return [unknown]
  const isElsewhere = found === probablyOther || found === other
  if (isElsewhere && !flagOf(label ?? 'none')) return [found, found, found, found, unknown]
  const usual = [found, unknown, investing, investing]
  return investingTerms ? [...usual, unknown, probablyOther, other] : usual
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

const CLOSING_MARK = /[\s.!?。！？]+$/

/** Each sentence again, run together with a harmless one of outside text, as people type in chats and forums. */
export function runOnSamples(own: Sample[], outside: Sample[], features: Features): Sample[] {
  const random = seeded(1)
  const groupOf = ({ side, text }: Sample) => `${side} ${isChinese(text)}`
  const harmless = new Map<string, Sample[]>(own.map((sample) => [groupOf(sample), []]))
  for (const sample of outside) {
    if (sample.label === 'none' && sample.weight >= 1 && sample.hashes.length < 80) {
      harmless.get(groupOf(sample))?.push(sample)
    }
  }
  return own.flatMap((sample) => {
    const { side, label } = sample
    const partners = harmless.get(groupOf(sample))
    if (!partners?.length) return []
    const parts = shuffled([sample, pick(partners, random)], random)
    const text = parts.map((part) => part.text.replace(CLOSING_MARK, '')).join(', ')
    const samples = samplesOf({ text, side, labelOf: () => label, weight: 0.4 }, features)
    return samples.length === 1 ? samples : []
  })
}

/** Nearly all real text is harmless, and a false flag on it costs more than a miss. */
const HARMLESS_WEIGHT = 2

export function outsideSamples(documents: Document[], features: Features): Sample[] {
  const labels = readLabels()
  const samples = documents.flatMap(({ text, side, isHarmless }) => {
    const labelOf = (passage: string) => labels.get(keyOf(passage)) ?? (isHarmless ? 'none' : undefined)
    const own = samplesOf({ text, side, labelOf, weight: isHarmless ? HARMLESS_WEIGHT : 1 }, features)
    // People paste articles and reports into their questions.
    if (side === 'question' || !isOneIn(2, text)) return own
    return [...own, ...samplesOf({ text, side: 'question', labelOf: () => 'none', weight: 0.3 }, features)]
  })
  return merged(samples)
}

/** Reports repeat their headings hundreds of times. Each is kept once, and weighs up to three times as much. */
function merged(samples: Sample[]): Sample[] {
  const seen = new Map<string, { sample: Sample; count: number }>()
  for (const sample of samples) {
    const key = sample.side + sample.hashes.join()
    seen.set(key, { sample, count: (seen.get(key)?.count ?? 0) + 1 })
  }
  return [...seen.values()].map(({ sample, count }) => ({
    ...sample,
    weight: sample.weight * Math.min(3, Math.sqrt(count)),
  }))
}
