import { type Model, WEIGHT_SLOTS } from './model.js'

/**
 * A model as it ships. Its tables are mostly empty, so they list their entries, one column to a string and one digit
 * to a character. That is quick to read, and gzip shrinks it to nearly the fewest bits.
 */
export interface PackedModel extends Omit<Model, 'lexicon' | 'weights'> {
  /** A term's key is its place times `KEYS_PER_PLACE`, plus its `rest`. */
  lexicon: { gaps: string; rests: string; concepts: string }
  /** A weight's slot is its place. It is written with `MAX_WEIGHT` added. */
  weights: { gaps: string; values: string }
}

/** The character code of the digit 0. */
export const FIRST_CODE = 0x23
/** The highest digit. Among gaps it stands for no entry: the next digit adds to it. */
export const LONG_GAP = 90
export const MAX_WEIGHT = LONG_GAP / 2
export const KEYS_PER_PLACE = 64

const digitAt = (column: string, index: number) => column.charCodeAt(index) - FIRST_CODE

/** Gives each entry's place, from the gaps between them. */
function forEachPlace(gaps: string, onEntry: (place: number, index: number) => void): void {
  let place = 0
  let index = 0
  for (let at = 0; at < gaps.length; at++) {
    const gap = digitAt(gaps, at)
    place += gap
    if (gap !== LONG_GAP) onEntry(place, index++)
  }
}

export function unpackModel(packed: PackedModel): Model {
  const { rests, concepts } = packed.lexicon
  const lexicon = new Map<number, number>()
  forEachPlace(packed.lexicon.gaps, (place, index) => {
    lexicon.set(place * KEYS_PER_PLACE + digitAt(rests, index), digitAt(concepts, index))
  })

  const { values } = packed.weights
  const weights = new Int8Array(WEIGHT_SLOTS)
  forEachPlace(packed.weights.gaps, (place, index) => {
    weights[place] = digitAt(values, index) - MAX_WEIGHT
  })
  return { ...packed, lexicon, weights }
}
