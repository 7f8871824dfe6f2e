/** Prose has a place worth a close look every hundred characters or so. A list of bare names has one in every few. */
const SPACING = 6

/** How many more than that may come before they count as a crowd. */
const BURST = 100

/** Tells when costly looks at a text come so thick that they would slow the scan of it. */
export class Crowd {
  /** The offset by which the looks so far would have come, had they kept their spacing. */
  #due = 0
  #last = -1

  /** Counts a look, once however often it is repeated, and gives whether it is in a crowd. */
  isAt(offset: number): boolean {
    const limit = offset + BURST * SPACING
    if (offset > this.#last) this.#due = Math.min(Math.max(this.#due, offset) + SPACING, limit + SPACING)
    this.#last = offset
    return this.#due > limit
  }
}
