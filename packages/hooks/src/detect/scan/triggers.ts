import type { Phrases } from '../base/phrases.js'
import type { Window } from '../base/window.js'
import { needsDecodingAt } from '../fold.js'
import { Hits } from './hits.js'
import { type Progress, pairHash, wordHash } from './skip.js'
import { CAMEL_CASE, ESCAPE, PHRASE, type RuleId, SHAPE_STEPS, type TriggerTables } from './trigger-tables.js'

/** Finds the triggers of all rules in one pass over a text, however it is cut into pieces. */
export class TriggerSearch {
  hits = new Hits()
  readonly #progress: Progress = { word: 0, previous: 0, matched: 0 }

  constructor(
    readonly tables: TriggerTables,
    readonly window: Window,
  ) {
    for (const id of tables.atStart) this.#add(id, '', 0, 0, 0)
  }

  /**
   * Reads the piece that the window ends with, and returns how much of it. Of `written` text it reads no further
   * than the first character that needs decoding.
   */
  read(piece: string, form: 'written' | 'decoded'): number {
    const base = this.window.length - piece.length
    const { skip } = this.tables
    let index = skip(this.#progress, piece, 0)
    for (; index < piece.length; index = skip(this.#progress, piece, index + 1)) {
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

  #readStop(code: number, at: number): void {
    const { tables } = this
    const { firstSteps } = tables
    const progress = this.#progress
    const { word, previous, matched } = progress
    const letter = tables.letters[code] as number
    const next =
      ((matched << 1) | firstSteps | (matched & tables.repeatingSteps)) & (tables.steps[code] as number)
    const endsWord = !letter || next & CAMEL_CASE
    if (endsWord && tables.byWord[word]) this.#addPhrases(tables.words, at, at)
    if (next & PHRASE || tables.byPair[pairHash(previous, code)])
      this.#addPhrases(tables.literals, at + 1, at)
    // A shape of several steps fires where it starts to match, and not again while it goes on matching.
    const fired = next & (firstSteps | ~matched) & tables.stops & SHAPE_STEPS
    if (fired) for (const { id, bit } of tables.shapes) if (fired & bit) this.#add(id, '', at, at + 1, at)
    progress.word = endsWord ? letter : wordHash(word, letter)
    progress.previous = code
    progress.matched = next
  }

  #addPhrases(phrases: Phrases<RuleId>, end: number, at: number): void {
    const { text, base } = this.window
    for (const { phrase, value, start } of phrases.endingAt(text, end - base))
      this.#add(value, phrase, base + start, end, at)
  }

  #add(id: RuleId, trigger: string, start: number, end: number, at: number): void {
    this.hits.add({ id, trigger, start, end, at })
  }
}
