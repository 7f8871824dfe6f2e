import type { Rule } from './base/kind.js'
import { isEscapeAt } from './fold.js'
import { pairHash, type Trigger, TriggerTables, wordHash } from './trigger-tables.js'

/** A place where some triggers may end. A listed word or literal has yet to be confirmed. */
export interface Hit {
  end: number
  /** The character whose reading gave the hit: the last of the trigger, or the one after a word. */
  at: number
  triggers: readonly Trigger[]
}

/** How far the search of one text has come. */
export interface Progress {
  hits: Hit[]
  length: number
  wordHash: number
  previousCode: number
  matchedSteps: number
}

export const startOfText = (): Progress => ({
  hits: [],
  length: 0,
  wordHash: 0,
  previousCode: 0,
  matchedSteps: 0,
})

/**
 * Reads the next piece of a text, and adds its hits to `progress`. Each character is looked at once. Of `written`
 * text it reads no further than the first escape. Returns how much of the piece it has read.
 */
export type FindTriggers = (progress: Progress, piece: string, form: 'written' | 'decoded') => number

/** The tables are constants of a closure because engines then compile them into the loop, which doubles its speed. */
export function triggerFinder(rules: readonly Rule[]): FindTriggers {
  const tables = new TriggerTables(rules)
  const { letters, steps, firstSteps, repeatingSteps, lastSteps, escapeBit, camelCaseBit, markBit } = tables
  const wordStops = tables.words.isUsed
  const pairStops = tables.pairs.isUsed
  const shapeBits = lastSteps & ~(escapeBit | camelCaseBit | markBit)

  const hashWord = wordHash
  const hashPair = pairHash

  /** Reads on from an index. Stops before the first character at which a trigger may end. */
  function readToStop(progress: Progress, piece: string, from: number): number {
    let word = progress.wordHash & 0xffff
    let previous = progress.previousCode | 0
    let matched = progress.matchedSteps | 0
    const { length } = piece
    let index = from | 0
    for (; index < length; index++) {
      const code = piece.charCodeAt(index)
      const letter = letters[code] as number
      // All ones for a letter, and zero for anything else. A branch would be mispredicted at every word.
      const letterMask = (0 - letter) >> 31
      const next = ((matched << 1) | firstSteps | (matched & repeatingSteps)) & (steps[code] as number)
      const endsWord = (wordStops[word] as number) & ~letterMask
      if ((next & lastSteps) | (pairStops[hashPair(previous, code)] as number) | endsWord) break
      word = hashWord(word, letter) & letterMask
      previous = code
      matched = next
    }
    progress.wordHash = word
    progress.previousCode = previous
    progress.matchedSteps = matched
    return index
  }

  function readStop(progress: Progress, code: number, at: number): void {
    const { hits, wordHash: word, previousCode, matchedSteps } = progress
    const letter = letters[code] as number
    const next =
      ((matchedSteps << 1) | firstSteps | (matchedSteps & repeatingSteps)) & (steps[code] as number)
    const startsWord = !letter || (next & camelCaseBit) !== 0
    const pair = pairHash(previousCode, code)
    if (startsWord && wordStops[word]) hits.push({ at, end: at, triggers: tables.words.at(word) })
    if (pairStops[pair]) hits.push({ at, end: at + 1, triggers: tables.pairs.at(pair) })
    if (next & markBit) hits.push({ at, end: at + 1, triggers: tables.marks.get(code) as Trigger[] })
    // A shape fires where it starts to match, and not again while it goes on matching.
    for (let fired = next & ~matchedSteps & shapeBits; fired; fired &= fired - 1) {
      hits.push({ at, end: at + 1, triggers: tables.shapes.get(fired & -fired) as Trigger[] })
    }
    progress.wordHash = startsWord ? letter : wordHash(word, letter)
    progress.previousCode = code
    progress.matchedSteps = next
  }

  return (progress, piece, form) => {
    let index = readToStop(progress, piece, 0)
    for (; index < piece.length; index = readToStop(progress, piece, index + 1)) {
      const code = piece.charCodeAt(index)
      if (form === 'written' && (steps[code] as number) & escapeBit && isEscapeAt(piece, index)) break
      readStop(progress, code, progress.length + index)
    }
    progress.length += index
    return index
  }
}
