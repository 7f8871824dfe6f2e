import type { RuleId } from './trigger-tables.js'

/** One trigger of one rule, in a text. */
export interface Hit {
  id: RuleId
  trigger: string
  start: number
  end: number
  /** The character whose reading gave the hit: the last of the trigger, or the one after a word. */
  at: number
}

const NUMBERS_PER_HIT = 4

/** A list of hits. A megabyte may have half a million, and as objects they would keep the garbage collector busy. */
export class Hits {
  readonly #triggers: string[] = []
  readonly #numbers: number[] = []

  get length(): number {
    return this.#triggers.length
  }

  add({ id, trigger, start, end, at }: Hit): void {
    this.#triggers.push(trigger)
    this.#numbers.push(id, start, end, at)
  }

  get(index: number): Hit {
    const first = index * NUMBERS_PER_HIT
    return {
      id: this.#numbers[first] as RuleId,
      trigger: this.#triggers[index] as string,
      start: this.#numbers[first + 1] as number,
      end: this.#numbers[first + 2] as number,
      at: this.#numbers[first + 3] as number,
    }
  }
}
