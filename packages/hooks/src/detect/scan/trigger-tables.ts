import { TRADITIONAL } from '../../text/traditional.js'
import { LETTERS } from '../base/characters.js'
import { AT_START, type Rule, type Shape } from '../base/kind.js'
import { isWords, Phrases, phrasesOf } from '../base/phrases.js'
import { ESCAPE_STARTS } from '../fold.js'
import { pairHash, type Skip, skipWith, wordHash } from './skip.js'

const TABLE_SIZE = 0x10000

// The reasons to stop at a character, as bits. The steps of the rules' shapes have the bits above the first four.
/** A listed trigger may end here. */
export const PHRASE = 1
export const ESCAPE = 2
const LOWER_CASE = 4
/** A capital after a lower-case letter. */
export const CAMEL_CASE = 8
export const SHAPE_STEPS = ~0b1111

/** A rule's place in the list of rules. */
export type RuleId = number

/** Calls `visit` with the first and last code of each range in the inside of a character class. */
function forEachRange(chars: string, visit: (first: number, last: number) => void): void {
  for (let index = 0; index < chars.length; index++) {
    const first = chars.charCodeAt(index)
    if (chars[index + 1] === '-' && index + 2 < chars.length) index += 2
    visit(first, chars.charCodeAt(index))
  }
}

function setBit(table: Uint8Array | Int32Array, index: number, bit: number): void {
  table[index] = (table[index] as number) | bit
}

/**
 * The fast path, derived from the rules' triggers: tables that tell one pass over a text where to stop. Listed
 * triggers are suspected by a hash, then confirmed. Shapes are found by the shift-and algorithm: each step of each
 * shape is one bit, which is set while the text so far matches the shape up to that step.
 */
export class TriggerTables {
  readonly words = new Phrases<RuleId>()
  readonly literals = new Phrases<RuleId>()
  readonly atStart: RuleId[] = []
  /** Each with the bit of its last step. */
  readonly shapes: { id: RuleId; bit: number }[] = []
  /** By the hash of a trigger's last word. */
  readonly byWord = new Uint8Array(TABLE_SIZE)
  /** By the hash of a literal's last two characters. */
  readonly byPair = new Uint8Array(TABLE_SIZE)
  /** By character: the steps that it satisfies. A literal of one character counts as a step. */
  readonly steps = new Int32Array(TABLE_SIZE)
  /** By character: a number that a letter's two cases share, or 0. */
  readonly letters = new Uint8Array(TABLE_SIZE)
  firstSteps = PHRASE | ESCAPE | LOWER_CASE
  repeatingSteps = 0
  /** The bits to stop at. */
  stops = PHRASE | ESCAPE | CAMEL_CASE
  readonly skip: Skip
  #lastStep = CAMEL_CASE

  constructor(readonly rules: readonly Rule[]) {
    const { letters, steps } = this
    forEachRange(LETTERS, (first, last) => letters.fill(27, first, last + 1))
    for (let letter = 1; letter <= 26; letter++) letters[64 + letter] = letters[96 + letter] = letter
    for (let index = 0; index < TRADITIONAL.length; index++) steps[TRADITIONAL.charCodeAt(index)] = ESCAPE
    this.#addStep(ESCAPE_STARTS, ESCAPE)
    this.#addStep('a-z', LOWER_CASE)
    this.#addStep('A-Z', CAMEL_CASE)
    const bits = new Map<Shape, number>()
    for (const [id, { trigger }] of rules.entries()) {
      if (trigger === AT_START) this.atStart.push(id)
      else if (typeof trigger === 'string')
        for (const phrase of phrasesOf(trigger)) this.#addPhrase(phrase, id)
      else {
        const bit = bits.get(trigger) ?? this.#addShape(trigger)
        bits.set(trigger, bit)
        this.shapes.push({ id, bit })
        this.stops |= bit
      }
    }
    this.skip = skipWith(this)
  }

  #addPhrase(phrase: string, id: RuleId): void {
    if (isWords(phrase)) {
      this.words.add(phrase, id)
      setBit(this.byWord, this.#hashOfLastWord(phrase), PHRASE)
      // The words of a phrase may be joined: `firstname`.
      if (phrase.includes(' ')) setBit(this.byWord, this.#hashOfLastWord(phrase.replaceAll(' ', '')), PHRASE)
      return
    }
    this.literals.add(phrase, id)
    const last = phrase.charCodeAt(phrase.length - 1)
    if (phrase.length > 1) setBit(this.byPair, pairHash(phrase.charCodeAt(phrase.length - 2), last), PHRASE)
    else setBit(this.steps, last, PHRASE)
  }

  #hashOfLastWord(phrase: string): number {
    let hash = 0
    for (let index = phrase.lastIndexOf(' ') + 1; index < phrase.length; index++) {
      const letter = this.letters[phrase.charCodeAt(index)] as number
      hash = letter && wordHash(hash, letter)
    }
    return hash
  }

  /** Returns the bit of its last step. */
  #addShape(shape: Shape): number {
    this.firstSteps |= this.#lastStep << 1
    for (const { chars, repeats } of shape) {
      this.#lastStep <<= 1
      if (!this.#lastStep) throw new RangeError('The shapes of the rules have over 28 steps.')
      if (repeats) this.repeatingSteps |= this.#lastStep
      this.#addStep(chars, this.#lastStep)
    }
    return this.#lastStep
  }

  #addStep(chars: string, bit: number): void {
    const { steps } = this
    forEachRange(chars, (first, last) => {
      for (let code = first; code <= last; code++) steps[code] = (steps[code] as number) | bit
    })
  }
}
