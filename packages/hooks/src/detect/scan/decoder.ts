import type { Settled } from '../base/kind.js'
import { fold } from '../fold.js'

/** A place where the decoded text is shorter than the written one. */
interface Shift {
  /** The offset in the decoded text just after the place. */
  at: number
  /** How many characters were lost. */
  lost: number
  /** Nothing is left of them, as of a zero-width space. */
  isDropped: boolean
}

/** Decodes a text piece by piece, and gives it back as it was written. Offsets count from what has not been given back. */
export class Decoder {
  #written: string
  #shifts: Shift[] = []

  /** `plain` is the text so far, which needed no decoding. */
  constructor(plain: string) {
    this.#written = plain
  }

  /** Decodes a piece whose result will stand at offset `at` of the decoded text. */
  decode(piece: string, at: number): string {
    this.#written += piece
    let lostInPiece = 0
    return fold(piece, (offset, written, plain) => {
      const lost = written.length - plain.length
      lostInPiece += lost
      if (lost) this.#shifts.push({ at: at + offset + written.length - lostInPiece, lost, isDropped: !plain })
    })
  }

  /** The written form of the next stretch of decoded text. */
  giveBack({ text, spans }: Settled): Settled {
    const shifts = this.#shifts
    let passed = 0
    let lost = 0
    /** Invisible characters at the edge of a span stay outside it. */
    function written(offset: number, side: 'start' | 'end'): number {
      for (let shift = shifts[passed]; shift && shift.at <= offset; shift = shifts[++passed]) {
        if (shift.at === offset && shift.isDropped && side === 'end') break
        lost += shift.lost
      }
      return offset + lost
    }
    const moved = spans.map((span) => ({
      ...span,
      start: written(span.start, 'start'),
      end: written(span.end, 'end'),
    }))
    const length = written(text.length, 'start')
    const settled = { text: this.#written.slice(0, length), spans: moved }
    this.#written = this.#written.slice(length)
    this.#shifts = shifts.slice(passed)
    for (const shift of this.#shifts) shift.at -= text.length
    return settled
  }
}
