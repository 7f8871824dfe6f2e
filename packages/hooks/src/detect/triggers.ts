import { isEscapeAt } from './fold.js'
import { type Numbered, pairHash, type TriggerTables, wordHash } from './trigger-tables.js'

/** A character at which triggers fired. */
export interface Hit {
  at: number
  /** A listed Latin word may end just before the character. */
  isAfterWord: boolean
  /** Another listed trigger may end with the character. */
  endsLiteral: boolean
  /** The bit of each shape that ends with the character, and did not end with the one before. */
  shapes: number
}

/** A rule to run, and the trigger that calls for it. */
export interface Call extends Numbered {
  trigger: string
  start: number
  end: number
}

/** Finds the triggers in a text that comes in pieces. Each character is looked at once. */
export class TriggerFinder {
  hits: Hit[] = []
  /** How many characters have been read. */
  length = 0
  #word = 0
  #previous = 0
  #matched = 0

  constructor(readonly tables: TriggerTables) {}

  /** Reads a piece, or with `written` text only up to its first escape. Returns how much of it was read. */
  read(piece: string, form: 'written' | 'decoded'): number {
    const { letters, steps, wordStops, pairStops, firstSteps, repeatingSteps, lastSteps } = this.tables
    const { escapeBit, camelCaseBit, markBit } = this.tables
    let word = this.#word
    let previous = this.#previous
    let matched = this.#matched
    let index = 0
    for (; index < piece.length; index++) {
      const code = piece.charCodeAt(index)
      const letter = letters[code] as number
      const next = ((matched << 1) | firstSteps | (matched & repeatingSteps)) & (steps[code] as number)
      const isPair = pairStops[pairHash(previous, code)] as number
      if ((next & lastSteps) | isPair | (wordStops[word] as number)) {
        if (next & escapeBit && form === 'written' && isEscapeAt(piece, index)) break
        const startsWord = (next & camelCaseBit) !== 0
        const isAfterWord = wordStops[word] === 1 && (startsWord || !letter)
        const endsLiteral = (isPair | (next & markBit)) !== 0
        const shapes = next & ~matched & lastSteps & ~(escapeBit | camelCaseBit | markBit)
        if (isAfterWord || endsLiteral || shapes) {
          this.hits.push({ at: this.length + index, isAfterWord, endsLiteral, shapes })
        }
        if (startsWord) word = 0
      }
      // The mask is all ones after a letter and zero otherwise. A branch here would be mispredicted at every word.
      word = wordHash(word, letter) & (-letter >> 31)
      previous = code
      matched = next
    }
    this.#word = word
    this.#previous = previous
    this.#matched = matched
    this.length += index
    return index
  }

  /** Ends the last word. */
  finish(): void {
    if (this.tables.wordStops[this.#word]) {
      this.hits.push({ at: this.length, isAfterWord: true, endsLiteral: false, shapes: 0 })
    }
  }
}

/** Confirms a hit against the text, of which `base` characters have been dropped. Gives the rules to run there. */
export function callsAt(
  hit: Hit,
  tables: TriggerTables,
  { text, base }: { text: string; base: number },
): Call[] {
  const calls: Call[] = []
  const addWords = (end: number, wanted: { isLatin: boolean }) => {
    for (const { entry, start } of tables.words.endingAt(text, end - base)) {
      if (entry.isLatin !== wanted.isLatin) continue
      for (const { rule, id } of entry.values)
        calls.push({ rule, id, trigger: entry.word, start: base + start, end })
    }
  }
  if (hit.isAfterWord) addWords(hit.at, { isLatin: true })
  if (hit.endsLiteral) addWords(hit.at + 1, { isLatin: false })
  if (!hit.shapes) return calls
  for (const { bit, rules } of tables.shapes) {
    if (!(hit.shapes & bit)) continue
    for (const { rule, id } of rules) calls.push({ rule, id, trigger: '', start: hit.at, end: hit.at + 1 })
  }
  return calls
}
