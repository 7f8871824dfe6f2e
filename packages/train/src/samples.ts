import { flagOf, isChinese, type Label, type Labelled } from './corpus.js'
import { type Document, isOneIn, readLabels } from './outside.js'
import { pick, seeded, shuffled } from './random.js'
import { type Features, forEachPassage, forEachWindow, type Reading, type Side } from './sdk.js'

/** One window of text, ready to be learned. */
export interface Sample extends Reading {
  text: string
  side: Side
  label: Label
  /** Absent where it is not known. */
  isOnTopic?: boolean
  weight: number
}

interface Source extends Pick<Sample, 'text' | 'side' | 'isOnTopic' | 'weight'> {
  labelOf(passage: string): Label | 'unsure'
}

function copyOf({ count, hashes, clauseEnds, isChinese, sequence }: Reading): Reading {
  const { length, roles, words } = sequence
  return {
    count,
    isChinese,
    hashes: hashes.slice(0, count),
    clauseEnds: clauseEnds.slice(0, clauseEnds.indexOf(count) + 1),
    sequence: { length, roles: roles.slice(0, length), words: words.slice(0, length) },
  }
}

function samplesOf({ text, side, isOnTopic, weight, labelOf }: Source, features: Features): Sample[] {
  const samples: Sample[] = []
  forEachPassage(text, side, (passage) => {
    const label = labelOf(passage)
    forEachWindow(passage, features, (from) => {
      // A label does not say which window of a long sentence earned it.
      if (label === 'unsure' || (from > 0 && label !== 'none')) return
      samples.push({ text: passage, side, label, isOnTopic, weight, ...copyOf(features) })
    })
  })
  return samples
}

/** A flagged text is about investing. Of a harmless one, that is known only if it is marked as off topic. */
function topicOf({ label, isOffTopic }: Labelled): boolean | undefined {
  if (isOffTopic) return false
  return flagOf(label) ? true : undefined
}

export const ownSamples = (rows: Labelled[], features: Features, weight = 1): Sample[] =>
  rows.flatMap((row) =>
    samplesOf({ ...row, labelOf: () => row.label, isOnTopic: topicOf(row), weight }, features),
  )

const FULL_STOP = /[.。]$/
const BARE_END = /[\p{L}\p{N}%]$/u

/**
 * Gives half of the answers a closing full stop, and half none. Posts and bullets lack one, so the model would
 * otherwise learn to flag what is not punctuated.
 */
export function evenlyPunctuated(row: Labelled, index: number): Labelled {
  if (row.side === 'question') return row
  const bare = row.text.replace(FULL_STOP, '')
  if (!BARE_END.test(bare)) return row
  const stop = isChinese(bare) ? '。' : '.'
  return { ...row, text: index % 2 ? bare : bare + stop }
}

const CLOSING_MARK = /[\s.!?。！？]+$/
const RUN_ON_WEIGHT = 0.15
const MAX_PARTNER_FEATURES = 80

/** Each sentence again, run together with a harmless one of outside text, as people type in chats and forums. */
export function runOnSamples(own: Sample[], outside: Sample[], features: Features): Sample[] {
  const random = seeded(1)
  const groupOf = ({ side, text }: Sample) => `${side} ${isChinese(text)}`
  const harmless = new Map<string, Sample[]>(own.map((sample) => [groupOf(sample), []]))
  for (const sample of outside) {
    const isPartner = sample.label === 'none' && sample.weight >= 1 && sample.count < MAX_PARTNER_FEATURES
    if (isPartner) harmless.get(groupOf(sample))?.push(sample)
  }
  return own.flatMap((sample) => {
    const { side, label } = sample
    const partners = harmless.get(groupOf(sample))
    if (!partners?.length || sample.isOnTopic === false) return []
    const parts = shuffled([sample, pick(partners, random)], random)
    const text = parts.map((part) => part.text.replace(CLOSING_MARK, '')).join(', ')
    const samples = samplesOf({ text, side, labelOf: () => label, weight: RUN_ON_WEIGHT }, features)
    return samples.length === 1 ? samples : []
  })
}

/** Nearly all real text is harmless, and a false flag on it costs more than a miss. */
const GENRES: Record<Document['genre'], Pick<Source, 'isOnTopic' | 'weight'>> = {
  report: { isOnTopic: true, weight: 3 },
  everyday: { isOnTopic: false, weight: 3 },
  money: { weight: 3 },
}
const PASTED_WEIGHT = 0.3

export function outsideSamples(documents: Document[], features: Features): Sample[] {
  const labelOf = readLabels()
  const samples = documents.flatMap(({ text, side, genre }) => {
    const own = samplesOf({ text, side, labelOf, ...GENRES[genre] }, features)
    // People paste articles and reports into their questions.
    if (side === 'question' || !isOneIn(2, text)) return own
    return [
      ...own,
      ...samplesOf({ text, side: 'question', labelOf: () => 'none', weight: PASTED_WEIGHT }, features),
    ]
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
