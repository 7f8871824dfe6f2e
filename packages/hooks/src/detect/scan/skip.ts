import type { TriggerTables } from './trigger-tables.js'

export const wordHash = (hash: number, letter: number) => (Math.imul(hash, 37) + letter) & 0xffff

/** Pairs of ASCII fill the first quarter of the table. The high bits keep pairs of Chinese out of it. */
export const pairHash = (first: number, second: number) =>
  (((first << 7) ^ second) & 0xffff) | (second & 0xc000)

/** What a search knows of the text that it has read. */
export interface Progress {
  /** The hash of the last word so far. */
  word: number
  /** The code of the last character. */
  previous: number
  /** The steps of shapes that the last character matched. */
  matched: number
}

/** Reads on from an index, and gives that of the first character that may end a trigger or start an escape. */
export type Skip = (progress: Progress, piece: string, from: number) => number

/** The loop that sees every character. Engines compile the constants of a closure into it, which saves a quarter. */
export function skipWith({
  letters,
  steps,
  byWord,
  byPair,
  firstSteps,
  repeatingSteps,
  stops,
}: TriggerTables): Skip {
  const hashWord = wordHash
  const hashPair = pairHash
  return (progress, piece, from) => {
    let word = progress.word & 0xffff
    let previous = progress.previous | 0
    let matched = progress.matched | 0
    let index = from | 0
    for (; index < piece.length; index++) {
      const code = piece.charCodeAt(index)
      const letter = letters[code] as number
      // All ones for a letter, and zero for anything else. A branch would be mispredicted at every word.
      const letterMask = (0 - letter) >> 31
      const next = ((matched << 1) | firstSteps | (matched & repeatingSteps)) & (steps[code] as number)
      const phrases = (byPair[hashPair(previous, code)] as number) | ((byWord[word] as number) & ~letterMask)
      if (((next & (firstSteps | ~matched)) | phrases) & stops) break
      word = hashWord(word, letter) & letterMask
      previous = code
      matched = next
    }
    progress.word = word
    progress.previous = previous
    progress.matched = matched
    return index
  }
}
