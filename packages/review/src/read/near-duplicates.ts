import { fnv1a } from '../suite/hash.js'

/** Two questions are alike if they share this much of their terms (Jaccard). */
const ALIKE = 0.6
/** Each band is a chance for two alike questions to meet: with ten, 99% of those at the limit do. */
const BANDS = 10
/** Bounds the work on questions that all begin alike. */
const MAX_PER_BUCKET = 8
const COMPARED_CHARACTERS = 600

/** Words, and pairs of Chinese characters. Figures all count as one word. */
function termsOf(text: string): Set<number> {
  const plain = text.slice(0, COMPARED_CHARACTERS).normalize('NFKC').toLowerCase()
  const terms = new Set<number>()
  for (const [run] of plain.matchAll(/[一-鿿]+|\d[\d.,]*|[^\P{L}一-鿿]+/gu)) {
    if (/^\d/.test(run)) terms.add(0)
    else if (run.length === 1 || !/^[一-鿿]/.test(run)) terms.add(fnv1a(run))
    else for (let at = 1; at < run.length; at++) terms.add(fnv1a(run.slice(at - 1, at + 1)))
  }
  return terms.size ? terms : terms.add(fnv1a(plain))
}

/** MinHash: two sets have the same least value under a shuffle as often as they overlap. */
function least(terms: Set<number>, shuffle: number): number {
  let lowest = Infinity
  for (const term of terms) {
    const mixed = Math.imul(term ^ Math.imul(shuffle + 1, 0x9e3779b1), 0x85ebca6b)
    lowest = Math.min(lowest, Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35))
  }
  return lowest
}

function overlap(one: Set<number>, other: Set<number>): number {
  let shared = 0
  for (const term of one) if (other.has(term)) shared++
  return shared / (one.size + other.size - shared)
}

/** For each text, the place of the first text that is nearly the same: its own, if none is. */
export function groupNearDuplicates(texts: readonly string[]): number[] {
  const buckets = new Map<number, { place: number; terms: Set<number> }[]>()
  const seen = new Map<string, number>()
  function groupOf(text: string, place: number): number {
    const terms = termsOf(text)
    const keys = Array.from({ length: BANDS }, (_, band) => least(terms, band) ^ least(terms, BANDS + band))
    const alike = keys
      .flatMap((key) => buckets.get(key) ?? [])
      .find((first) => overlap(terms, first.terms) >= ALIKE)
    if (alike) return alike.place
    for (const key of keys) {
      const bucket = buckets.get(key) ?? []
      if (bucket.length < MAX_PER_BUCKET) buckets.set(key, [...bucket, { place, terms }])
    }
    return place
  }
  return texts.map((text, place) => {
    if (!seen.has(text)) seen.set(text, groupOf(text, place))
    return seen.get(text) as number
  })
}
