/** Prose has a place worth a close look every hundred characters or so. A list of bare names has one in every few. */
const SPACING = 8

/** How many characters the looks may fall short of that spacing, in all: about a thousand short names. */
const MAX_SHORTFALL = 4000

/** Tells when costly looks at a text come so thick, for so long, that they would slow the scan of it. */
export class Crowd {
  #shortfall = 0
  #last = -1

  /** Counts a look, once however often it is repeated. `hiddenTo` is where the last value ends. */
  isAt(offset: number, hiddenTo: number): boolean {
    if (offset > this.#last) {
      // What was hidden unread is no sign that the crowd has thinned.
      const gap = offset - (this.#shortfall === MAX_SHORTFALL ? hiddenTo : this.#last)
      this.#shortfall = Math.min(MAX_SHORTFALL, Math.max(0, this.#shortfall + SPACING - gap))
      this.#last = offset
    }
    return this.#shortfall === MAX_SHORTFALL
  }
}
