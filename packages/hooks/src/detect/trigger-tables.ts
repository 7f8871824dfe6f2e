import { LETTERS } from './base/characters.js'
import type { Rule, Shape } from './base/kind.js'
import { ESCAPE_STARTS } from './fold.js'
import { splitList, WordList } from './word-list.js'

export interface Numbered {
  rule: Rule
  /** Its place in the list of rules. */
  id: number
}

const TABLE_SIZE = 0x10000

/** Calls `visit` with the first and last code of each range in the inside of a character class. */
function forEachRange(chars: string, visit: (first: number, last: number) => void): void {
  for (let index = 0; index < chars.length; index++) {
    const first = chars.charCodeAt(index)
    if (chars[index + 1] === '-' && index + 2 < chars.length) index += 2
    visit(first, chars.charCodeAt(index))
  }
}

export const wordHash = (hash: number, letter: number) => (hash * 37 + letter) & (TABLE_SIZE - 1)
export const pairHash = (first: number, second: number) => ((first << 7) ^ second) & (TABLE_SIZE - 1)

/**
 * The fast path, derived from the rules' triggers: tables with which one pass over a text finds them all. Words and
 * literals are found by a hash, which `words` then confirms. Shapes are found by the shift-and algorithm: each step
 * of each shape is one bit, which is set while the text so far matches the shape up to that step.
 */
export class TriggerTables {
  readonly words = new WordList<Numbered>()
  readonly shapes: { bit: number; rules: Numbered[] }[] = []
  /** By character: a number that a letter's two cases share, or 0. */
  readonly letters = new Uint8Array(TABLE_SIZE)
  /** By character: the steps that it satisfies. */
  readonly steps = new Int32Array(TABLE_SIZE)
  readonly wordStops = new Uint8Array(TABLE_SIZE)
  readonly pairStops = new Uint8Array(TABLE_SIZE)
  firstSteps = 0
  repeatingSteps = 0
  lastSteps = 0
  #stepCount = 0
  readonly escapeBit = this.#addShape([{ chars: ESCAPE_STARTS }])
  readonly camelCaseBit = this.#addShape([{ chars: 'a-z' }, { chars: 'A-Z' }])
  /** For the literals of one character. */
  readonly markBit = this.#addShape([{ chars: '' }])

  constructor(rules: readonly Rule[]) {
    forEachRange(LETTERS, (first, last) => this.letters.fill(27, first, last + 1))
    for (let letter = 1; letter <= 26; letter++)
      this.letters[64 + letter] = this.letters[96 + letter] = letter
    const byShape = new Map<Shape, Numbered[]>()
    for (const [id, rule] of rules.entries()) {
      const { trigger } = rule
      if (typeof trigger === 'string')
        for (const word of splitList(trigger)) this.words.add(word, { rule, id })
      else byShape.set(trigger, [...(byShape.get(trigger) ?? []), { rule, id }])
    }
    for (const [shape, rules] of byShape) this.shapes.push({ bit: this.#addShape(shape), rules })
    for (const { spelling, isLatin } of this.words.entries.values()) {
      if (isLatin) this.#addPhrase(spelling)
      else this.#addLiteral(spelling)
    }
  }

  /** Stops at its last word, written apart from the others or joined to them: `first name`, `firstname`. */
  #addPhrase(phrase: string): void {
    let apart = 0
    let joined = 0
    for (let index = 0; index < phrase.length; index++) {
      const letter = this.letters[phrase.charCodeAt(index)] as number
      apart = letter && wordHash(apart, letter)
      if (phrase[index] !== ' ') joined = letter && wordHash(joined, letter)
    }
    this.wordStops[apart] = this.wordStops[joined] = 1
  }

  #addLiteral(literal: string): void {
    const last = literal.charCodeAt(literal.length - 1)
    if (literal.length > 1) this.pairStops[pairHash(literal.charCodeAt(literal.length - 2), last)] = 1
    else this.steps[last] = (this.steps[last] as number) | this.markBit
  }

  /** Returns the bit of its last step. */
  #addShape(shape: Shape): number {
    if (this.#stepCount + shape.length > 30) throw new RangeError('The shapes have over 30 steps in all.')
    const { steps } = this
    this.firstSteps |= 1 << this.#stepCount
    let bit = 0
    for (const { chars, repeats } of shape) {
      bit = 1 << this.#stepCount++
      if (repeats) this.repeatingSteps |= bit
      forEachRange(chars, (first, last) => {
        for (let code = first; code <= last; code++) steps[code] = (steps[code] as number) | bit
      })
    }
    this.lastSteps |= bit
    return bit
  }
}
