import type { Span } from '../base/kind.js'

/** Prose has a place worth a close look every hundred characters or so. A list of bare names has one in every few. */
const SPACING = 8

/** How many characters the looks may fall short of that spacing, in all: a thousand or more short names. */
const MAX_SHORTFALL = 4000

/** Tells when costly looks at a text come so thick, for so long, that they would slow the scan of it. */
export class Crowd {
  #shortfall = 0
  #last = -1

  /** Counts a look, once however often it is repeated. `previous` is the value that was found last. */
  isAt(offset: number, previous: Span | undefined): boolean {
    if (offset > this.#last) {
      // One look may read a whole list, or hide a stretch unread. Neither is a sign that the crowd has thinned.
      const name = previous?.kind === 'name' ? previous : { start: 0, end: 0 }
      const gap = offset - Math.max(this.#last, this.#shortfall === MAX_SHORTFALL ? name.end : name.start)
      this.#shortfall = Math.min(MAX_SHORTFALL, Math.max(0, this.#shortfall + SPACING - gap))
      this.#last = offset
    }
    return this.#shortfall === MAX_SHORTFALL
  }
}
