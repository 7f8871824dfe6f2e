import { mix } from './hash.js'
import type { Tokens } from './tokens.js'

/**
 * The lexicon sorts terms into concepts, such as words of certainty or verbs of trading, so that what is learned
 * of one term holds for the rest. The trainer packs it into a string that is searched as it is: a hash table
 * whose slots have two characters of fingerprint and one for the concept.
 */
export const SLOTS = 2 ** 13
export const SLOT_LENGTH = 3
export const FIRST_CODE = 0x28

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
  /** This and the next two show that a text is about investing. */
  security: 6,
  market: 7,
  dealing: 8,
  /** Has no terms. It goes with each of the five concepts after it, so that what one teaches holds for all. */
  wrongdoing: 9,
} as const

export const isWrongdoing = (concept: number) =>
  concept > Concept.wrongdoing && concept <= Concept.wrongdoing + 5

export const isAboutInvesting = (concept: number) => concept >= Concept.security && concept <= Concept.dealing

/** Where the search for a key looks, on its first try and on each later one. */
export const slotFor = (key: number, tries: number) => ((key + tries) & (SLOTS - 1)) * SLOT_LENGTH

export const fingerprint = (key: number, half: 0 | 1) => FIRST_CODE + ((key >>> (18 + 6 * half)) & 63)

/** The key of a term, from the key of its tokens so far (0 at first) and the hash of the next. */
export const extendKey = mix

function lookUp(lexicon: string, key: number): number {
  for (let tries = 0; ; tries++) {
    const slot = slotFor(key, tries)
    const concept = lexicon.charCodeAt(slot + 2) - FIRST_CODE
    if (concept === Concept.absent) return concept
    const isSame =
      lexicon.charCodeAt(slot) === fingerprint(key, 0) && lexicon.charCodeAt(slot + 1) === fingerprint(key, 1)
    if (isSame) return concept
  }
}

/** The longest term that starts at a token. One object serves every search. */
export class Term {
  concept: number = Concept.absent
  /** Its last token. */
  last = 0

  find(lexicon: string, { hashes, stems, count }: Tokens, first: number): void {
    this.concept = Concept.absent
    this.last = first
    let key = 0
    for (let index = first; index < count; index++) {
      key = extendKey(key, hashes[index] as number)
      const concept = lookUp(lexicon, key)
      if (concept === Concept.absent) break
      if (concept === Concept.unfinished) continue
      this.concept = concept
      this.last = index
    }
    if (this.concept === Concept.absent && stems[first] !== hashes[first]) {
      this.concept = lookUp(lexicon, extendKey(0, stems[first] as number))
    }
  }
}
