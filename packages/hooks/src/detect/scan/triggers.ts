import type { Rule } from '../base/kind.js'
import type { Phrases } from '../base/phrases.js'
import type { Window } from '../base/window.js'
import { needsDecodingAt } from '../fold.js'
import {
  CAMEL_CASE,
  ESCAPE,
  MESSAGE_PHRASE,
  PHRASE,
  pairHash,
  type TriggerTables,
  wordHash,
} from './trigger-tables.js'

/** Few messages from a customer are longer than this before they speak of "me". */
const OPENING_LENGTH = 240

/** How far a text counts as a message after a word of `OWN_VOICE`. */
const VOICE_REACH = 104

/** The words by which a customer's message differs from a report. They wake the rules that are `onlyInMessage`. */
export const OWN_VOICE: Rule = {
  trigger: "my, me, i'm, please, dear, thanks, 我的, 帮我, 给我, 我叫, 我是, 您",
  find: () => undefined,
}

/** One trigger of one rule, in a text. */
export interface Hit {
  rule: Rule
  trigger: string
  start: number
  end: number
  /** The character whose reading gave the hit: the last of the trigger, or the one after a word. */
  at: number
  isInMessage: boolean
}

/** Finds the triggers of all rules in one pass over a text, however it is cut into pieces. */
export class TriggerSearch {
  hits: Hit[] = []
  #word = 0
  #previous = 0
  #matched = 0
  #messageEnd = OPENING_LENGTH

  constructor(
    readonly tables: TriggerTables,
    readonly window: Window,
  ) {
    for (const rule of tables.atStart) this.#add(rule, '', 0, 0, 0)
  }

  /**
   * Reads the piece that the window ends with, and returns how much of it. Of `written` text it reads no further
   * than the first character that needs decoding.
   */
  read(piece: string, form: 'written' | 'decoded'): number {
    const base = this.window.length - piece.length
    let index = this.#skip(piece, 0, base)
    for (; index < piece.length; index = this.#skip(piece, index + 1, base)) {
      const code = piece.charCodeAt(index)
      const mayBeEscape = (this.tables.steps[code] as number) & ESCAPE
      if (mayBeEscape && form === 'written' && needsDecodingAt(piece, index)) break
      this.#readStop(code, base + index)
    }
    return index
  }

  /** One more character ends the last word. */
  finish(): void {
    this.#readStop(0, this.window.length)
  }

  /** Reads on from an index, and stops before the first character at which a trigger may end. Most of the time goes here. */
  #skip(piece: string, from: number, base: number): number {
    const { letters, steps, byWord, byPair, firstSteps, repeatingSteps } = this.tables
    const stops = base + from < this.#messageEnd ? this.tables.messageStops : this.tables.stops
    let word = this.#word
    let previous = this.#previous
    let matched = this.#matched
    let index = from
    for (; index < piece.length; index++) {
      const code = piece.charCodeAt(index)
      const letter = letters[code] as number
      // All ones for a letter, and zero for anything else. A branch would be mispredicted at every word.
      const letterMask = (0 - letter) >> 31
      const next = ((matched << 1) | firstSteps | (matched & repeatingSteps)) & (steps[code] as number)
      const phrases = (byPair[pairHash(previous, code)] as number) | ((byWord[word] as number) & ~letterMask)
      if (((next & (firstSteps | ~matched)) | phrases) & stops) break
      word = wordHash(word, letter) & letterMask
      previous = code
      matched = next
    }
    this.#word = word
    this.#previous = previous
    this.#matched = matched
    return index
  }

  #readStop(code: number, at: number): void {
    const { tables } = this
    const { firstSteps } = tables
    const matched = this.#matched
    const letter = tables.letters[code] as number
    const next =
      ((matched << 1) | firstSteps | (matched & tables.repeatingSteps)) & (tables.steps[code] as number)
    const endsWord = !letter || next & CAMEL_CASE
    if (endsWord && tables.byWord[this.#word]) this.#addPhrases(tables.words, at, at)
    if (next & (PHRASE | MESSAGE_PHRASE) || tables.byPair[pairHash(this.#previous, code)])
      this.#addPhrases(tables.literals, at + 1, at)
    // A shape of several steps fires where it starts to match, and not again while it goes on matching.
    const fired = next & (firstSteps | ~matched)
    for (const { rule, bit } of tables.shapes) if (fired & bit) this.#add(rule, '', at, at + 1, at)
    this.#word = endsWord ? letter : wordHash(this.#word, letter)
    this.#previous = code
    this.#matched = next
  }

  #addPhrases(phrases: Phrases<Rule>, end: number, at: number): void {
    const { text, base } = this.window
    for (const { phrase, value, start } of phrases.endingAt(text, end - base))
      this.#add(value, phrase, base + start, end, at)
  }

  #add(rule: Rule, trigger: string, start: number, end: number, at: number): void {
    const isInMessage = at < this.#messageEnd
    if (rule === OWN_VOICE) this.#messageEnd = Math.max(this.#messageEnd, start + VOICE_REACH)
    else if (isInMessage || !rule.onlyInMessage)
      this.hits.push({ rule, trigger, start, end, at, isInMessage })
  }
}
