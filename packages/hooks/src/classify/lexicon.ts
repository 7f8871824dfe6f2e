import { mix } from './hash.js'
import type { Tokens } from './tokens.js'

/**
 * The lexicon sorts terms into concepts, such as words of certainty or verbs of trading, so that what is learned
 * of one term holds for the rest. It gives the concept by the key of the term.
 */
export type Lexicon = ReadonlyMap<number, number>

/** The concepts that the code itself knows. They are numbered in the order of the trainer's list. */
export const Concept = {
  /** Not in the lexicon. */
  absent: 0,
  /** Only the start of a longer term. */
  unfinished: 1,
  /** A term that hides a shorter one inside it: 不错 holds no negation. */
  plain: 2,
  negation: 3,
  /** A word in capitals that the lexicon lacks, which may be a ticker. */
  capitals: 4,
  number: 5,
  /** Has no terms. It goes with each of the five concepts after it, so that what one teaches holds for all. */
  wrongdoing: 6,
  /** The same for the three after it. */
  investing: 12,
} as const

export const isAboutInvesting = (concept: number) =>
  concept > Concept.investing && concept <= Concept.investing + 3

export const isWrongdoing = (concept: number) =>
  concept > Concept.wrongdoing && concept <= Concept.wrongdoing + 5

/**
 * The key of a term, from the key of its tokens so far (0 at first) and the hash of the next. With 24 bits, one word
 * in 4,800 is mistaken for a term; each bit more would cost the package 440 bytes.
 */
export const extendKey = (key: number, hash: number) => mix(key, hash) >>> 6

/** The longest term that starts at a token. One object serves every search. */
export class Term {
  concept: number = Concept.absent
  /** Its last token. */
  last = 0

  find(lexicon: Lexicon, { hashes, stems, count }: Tokens, first: number): void {
    this.concept = Concept.absent
    this.last = first
    let key = 0
    for (let index = first; index < count; index++) {
      key = extendKey(key, hashes[index] as number)
      const concept = lexicon.get(key)
      if (!concept) break
      if (concept === Concept.unfinished) continue
      this.concept = concept
      this.last = index
    }
    if (this.concept === Concept.absent && stems[first] !== hashes[first]) {
      this.concept = lexicon.get(extendKey(0, stems[first] as number)) ?? Concept.absent
    }
  }
}
