import { fold } from './fold.js'

/** A place where the decoded text is shorter than the written one. */
interface Shift {
  /** The offset in the decoded text just after the place. */
  at: number
  /** How many characters were lost. */
  lost: number
  /** Nothing is left of them, as of a zero-width space. */
  isDropped: boolean
}

/** Decodes a text piece by piece, and maps offsets in the result back to the text as written. */
export class Decoder {
  #shifts: Shift[] = []
  #passed = 0
  #lost = 0

  /** Decodes a piece whose result will stand at offset `at` of the decoded text. */
  decode(piece: string, at: number): string {
    this.#shifts = this.#shifts.slice(this.#passed)
    this.#passed = 0
    let lostInPiece = 0
    return fold(piece, (offset, written, plain) => {
      const lost = written.length - plain.length
      lostInPiece += lost
      if (lost) this.#shifts.push({ at: at + offset + written.length - lostInPiece, lost, isDropped: !plain })
    })
  }

  /** Where the character at a decoded offset starts in the written text. Offsets must be asked for in order. */
  startOf(offset: number): number {
    return this.#written(offset, 'start')
  }

  /** Where the character before a decoded offset ends, short of any invisible ones after it. */
  endOf(offset: number): number {
    return this.#written(offset, 'end')
  }

  #written(offset: number, side: 'start' | 'end'): number {
    for (; this.#passed < this.#shifts.length; this.#passed++) {
      const { at, lost, isDropped } = this.#shifts[this.#passed] as Shift
      if (at > offset || (at === offset && isDropped && side === 'end')) break
      this.#lost += lost
    }
    return offset + this.#lost
  }
}
