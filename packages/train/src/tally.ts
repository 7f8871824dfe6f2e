/** Counts numbers, such as the hashes of features, to find the commonest. */
export class Tally {
  readonly #counts = new Map<number, number>()

  add(items: Iterable<number>, weight = 1): void {
    for (const item of items) this.#counts.set(item, (this.#counts.get(item) ?? 0) + weight)
  }

  /** The commonest first. Ties stay in the order in which they were met. */
  ranked(): number[] {
    return [...this.#counts].sort(([, one], [, other]) => other - one).map(([item]) => item)
  }
}
