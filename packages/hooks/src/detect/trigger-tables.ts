import { LETTERS } from './base/characters.js'
import type { Rule, Shape } from './base/kind.js'
import { ESCAPE_STARTS } from './fold.js'
import { type Spelling, spellingsOf } from './spelling.js'

/** One trigger of one rule. */
export interface Trigger {
  rule: Rule
  /** The rule's place in the list of rules. */
  id: number
  /** Missing for a shape. */
  spelling: Spelling | undefined
}

const TABLE_SIZE = 0x10000

const MAX_STEPS = 30

export const wordHash = (hash: number, letter: number) => (Math.imul(hash, 37) + letter) & 0xffff
/** Pairs of ASCII fill the first quarter of the table. The high bits keep pairs of Chinese out of it. */
export const pairHash = (first: number, second: number) =>
  (((first << 7) ^ second) & 0xffff) | (second & 0xc000)

/** Calls `visit` with the first and last code of each range in the inside of a character class. */
function forEachRange(chars: string, visit: (first: number, last: number) => void): void {
  for (let index = 0; index < chars.length; index++) {
    const first = chars.charCodeAt(index)
    if (chars[index + 1] === '-' && index + 2 < chars.length) index += 2
    visit(first, chars.charCodeAt(index))
  }
}

export const byLength = (one: Trigger, other: Trigger) =>
  (other.spelling?.text.length ?? 0) - (one.spelling?.text.length ?? 0)

/** Triggers by a hash. `isUsed` is what the search looks at for each character, so it is kept small. */
class Stops {
  readonly isUsed = new Uint8Array(TABLE_SIZE)
  readonly triggers = new Map<number, Trigger[]>()

  at(hash: number): Trigger[] {
    return this.triggers.get(hash) ?? []
  }

  add(hash: number, trigger: Trigger): void {
    if (this.isUsed[hash]) {
      // The longest come first, so that `first name` is read before `name`.
      const triggers = this.at(hash)
      let place = triggers.length
      while (place > 0 && byLength(triggers[place - 1] as Trigger, trigger) > 0) place--
      triggers.splice(place, 0, trigger)
    } else this.triggers.set(hash, [trigger])
    this.isUsed[hash] = 1
  }
}

/**
 * The fast path, derived from the rules' triggers: tables with which one pass over a text finds them all. Words and
 * literals are found by a hash, and confirmed later. Shapes are found by the shift-and algorithm: each step of each
 * shape is one bit, which is set while the text so far matches the shape up to that step.
 */
export class TriggerTables {
  /** Latin words and phrases, by their last word. */
  readonly words = new Stops()
  /** Other literals, by their last two characters. */
  readonly pairs = new Stops()
  /** Literals of one character, by its code. */
  readonly marks = new Map<number, Trigger[]>()
  /** Shapes, by the bit of their last step. */
  readonly shapes = new Map<number, Trigger[]>()
  /** By character: a number that a letter's two cases share, or 0. */
  readonly letters = new Uint8Array(TABLE_SIZE)
  /** By character: the steps that it satisfies. */
  readonly steps = new Int32Array(TABLE_SIZE)
  firstSteps = 0
  repeatingSteps = 0
  lastSteps = 0
  #stepCount = 0
  readonly escapeBit = this.#addShape([{ chars: ESCAPE_STARTS }])
  readonly camelCaseBit = this.#addShape([{ chars: 'a-z' }, { chars: 'A-Z' }])
  readonly markBit = this.#addShape([{ chars: '' }])

  constructor(rules: readonly Rule[]) {
    forEachRange(LETTERS, (first, last) => this.letters.fill(27, first, last + 1))
    for (let letter = 1; letter <= 26; letter++)
      this.letters[64 + letter] = this.letters[96 + letter] = letter
    const bits = new Map<Shape, number>()
    for (const [id, rule] of rules.entries()) {
      const { trigger } = rule
      if (typeof trigger === 'string') {
        for (const spelling of spellingsOf(trigger)) this.#addSpelling(spelling, { rule, id, spelling })
        continue
      }
      const bit = bits.get(trigger) ?? this.#addShape(trigger)
      bits.set(trigger, bit)
      this.shapes.set(bit, [...(this.shapes.get(bit) ?? []), { rule, id, spelling: undefined }])
    }
  }

  #addSpelling({ text, isLatin }: Spelling, trigger: Trigger): void {
    const last = text.charCodeAt(text.length - 1)
    if (isLatin) {
      this.words.add(this.#hashOfLastWord(text), trigger)
      // The words of a phrase may be joined: `firstname`.
      if (text.includes(' ')) this.words.add(this.#hashOfLastWord(text.replaceAll(' ', '')), trigger)
    } else if (text.length > 1) this.pairs.add(pairHash(text.charCodeAt(text.length - 2), last), trigger)
    else {
      this.steps[last] = (this.steps[last] as number) | this.markBit
      this.marks.set(last, [...(this.marks.get(last) ?? []), trigger])
    }
  }

  #hashOfLastWord(text: string): number {
    const { letters } = this
    let hash = 0
    for (let index = text.lastIndexOf(' ') + 1; index < text.length; index++) {
      const letter = letters[text.charCodeAt(index)] as number
      hash = letter && wordHash(hash, letter)
    }
    return hash
  }

  /** Returns the bit of its last step. */
  #addShape(shape: Shape): number {
    if (this.#stepCount + shape.length > MAX_STEPS)
      throw new RangeError(`Shapes have over ${MAX_STEPS} steps.`)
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
