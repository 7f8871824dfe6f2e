import type { Cue } from '../base/kind.js'
import type { Clues } from '../base/number-format.js'
import { hasUnit } from '../base/units.js'
import type { Digits } from './digits.js'

/** A space before a number, but not after a word that leads to a quantity, nor after a ticker or a company's `INC`. */
const OPEN_GROUND = /(?:^|(?<!\b(?:of|vs|by|than|over|about|[A-Z]{2,5}))\s)$/

const isInHash = (before: string, after: string) => /\d[a-f]+$/i.test(before) || /^[a-f]+\d/i.test(after)

/** One way to read some digits: as a value of a kind, with the text that is left after it. */
interface Reading {
  kind: string
  value: string
  after: string
  /** What the words after the value say it is. */
  topicAfter: string | undefined
}

/** Most formats ask for one or two clues, so each is worked out only when asked for. */
export class NumberClues implements Clues {
  readonly value: string
  readonly lead: string
  readonly isNamed: boolean
  readonly isNear: boolean
  readonly isReference: boolean
  readonly #marks: string
  readonly #after: string
  readonly #cue: Cue

  constructor({ lead, marks }: Digits, cue: Cue, { kind, value, after, topicAfter }: Reading) {
    this.value = value
    this.lead = lead
    this.isNamed = (cue.topic === kind && !!cue.isDirect) || topicAfter === kind
    this.isNear = this.isNamed || cue.topic === kind
    this.isReference = cue.topic === 'reference' && !!cue.isDirect
    this.#marks = marks
    this.#after = after
    this.#cue = cue
  }

  get digits(): string {
    return this.value.replace(/[^\dx]/gi, '')
  }

  get isCounted(): boolean {
    return hasUnit(this.#after) || /[“",|:=]-$/.test(this.lead)
  }

  get isFree(): boolean {
    return this.isNamed || !(this.isCounted || this.isReference || isInHash(this.lead, this.#after))
  }

  get isAlone(): boolean {
    const isInProse = this.#cue.topic !== 'figure' && !this.#cue.isInData
    return isInProse && this.isFree && OPEN_GROUND.test(this.lead + this.#marks) && !/^\w/.test(this.#after)
  }
}
