import type { Rule } from '../base/kind.js'
import type { Phrases } from '../base/phrases.js'
import type { Window } from '../base/window.js'
import { needsDecodingAt } from '../fold.js'
import { type Progress, pairHash, wordHash } from './skip.js'
import {
  CAMEL_CASE,
  ESCAPE,
  MESSAGE_PHRASE,
  PHRASE,
  type RuleId,
  SHAPE_STEPS,
  type TriggerTables,
} from './trigger-tables.js'

/** Few messages from a customer are longer than this before they speak of "me". */
const OPENING_LENGTH = 240

/** How far a text counts as a message after a word of `OWN_VOICE`. */
const VOICE_REACH = 104

/**
 * What sets a customer's message, or a list of contacts, apart from a report. It wakes the rules that are
 * `onlyInMessage`. 我 alone would also wake them at every 我国 and 我们 of the news.
 */
export const OWN_VOICE: Rule = {
  trigger: `i, my, me, please, dear, thanks, address, phone, tel, @, 我的, 我叫, 我是, 我想, 我要, 我在,
    我已, 我刚, 我家, 帮我, 给我, 跟我, 和我, 找我, 您, 你们, 麻烦, 账户, 电话, 手机号`,
  find: () => undefined,
}

/** One trigger of one rule, in a text. */
export interface Hit {
  id: RuleId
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
  readonly #progress: Progress = { word: 0, previous: 0, matched: 0 }
  #messageEnd = OPENING_LENGTH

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

  #skip(piece: string, from: number, base: number): number {
    const { skip, stops, messageStops } = this.tables
    return skip(this.#progress, piece, from, base + from < this.#messageEnd ? messageStops : stops)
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
    if (next & (PHRASE | MESSAGE_PHRASE) || tables.byPair[pairHash(previous, code)])
      this.#addPhrases(tables.literals, at + 1, at)
    // A shape of several steps fires where it starts to match, and not again while it goes on matching.
    const fired = next & (firstSteps | ~matched) & tables.messageStops & SHAPE_STEPS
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
    const rule = this.tables.rules[id] as Rule
    const isInMessage = at < this.#messageEnd
    if (rule === OWN_VOICE) this.#messageEnd = Math.max(this.#messageEnd, start + VOICE_REACH)
    else if (isInMessage || !rule.onlyInMessage) this.hits.push({ id, trigger, start, end, at, isInMessage })
  }
}
