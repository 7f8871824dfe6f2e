import { type HashSet, hasHash, mix } from './hash.js'
import type { Tokens } from './tokens.js'

/**
 * The lexicon sorts terms into concepts, such as words of certainty or verbs of trading, so that what is learned
 * of one term holds for the rest.
 */
export interface Lexicon {
  /** The concept, by the key of the term. */
  terms: ReadonlyMap<number, number>
  /** The keys of the words that a longer term starts with. */
  starts: HashSet
}

/** The concepts that the code itself knows. They are numbered in the order of the trainer's list. */
export const Concept = {
  /** Not in the lexicon. */
  absent: 0,
  /** A term that hides a shorter one inside it: 不错 holds no negation. */
  plain: 1,
  negation: 2,
  /** A word in capitals that the lexicon lacks, which may be a ticker. */
  capitals: 3,
  number: 4,
  /** Has no terms. It goes with each of the five concepts after it, so that what one teaches holds for all. */
  wrongdoing: 5,
  /** The same for the three after it. */
  investing: 11,
} as const

/** How many concepts there may be. */
export const CONCEPTS = 64

export const isAboutInvesting = (concept: number) =>
  concept > Concept.investing && concept <= Concept.investing + 3

export const isWrongdoing = (concept: number) =>
  concept > Concept.wrongdoing && concept <= Concept.wrongdoing + 5

/**
 * The key of a term, from the key of its tokens so far (0 at first) and the hash of the next. With 24 bits, one word
 * in 6,000 is mistaken for a term; each bit more would cost the package 340 bytes.
 */
export const extendKey = (key: number, hash: number) => mix(key, hash) >>> 6

/** The longest term that starts at a token. One object serves every search. */
export class Term {
  concept: number = Concept.absent
  /** Its last token. */
  last = 0

  find({ terms, starts }: Lexicon, { hashes, stems, count }: Tokens, first: number): void {
    this.concept = Concept.absent
    this.last = first
    let key = 0
    for (let index = first; index < count; index++) {
      key = extendKey(key, hashes[index] as number)
      const concept = terms.get(key)
      if (concept) {
        this.concept = concept
        this.last = index
      }
      if (!hasHash(starts, key)) break
    }
    if (this.concept === Concept.absent && stems[first] !== hashes[first]) {
      this.concept = terms.get(extendKey(0, stems[first] as number)) ?? Concept.absent
    }
  }
}
