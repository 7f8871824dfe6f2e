import type { Span } from '../base/kind.js'
import type { Search, Window } from '../base/window.js'
import { Lexicon } from '../lexicon.js'

/** Finds a name again, in full or in short, in the text after the place where it was found. */
export class LaterMentions implements Search {
  readonly #lexicon = new Lexicon()
  readonly #search = this.#lexicon.startSearch()
  readonly #names = new Set<string>()
  /** The names that the search has not come to. */
  #ahead: { name: string; end: number }[] = []

  add(name: string, end: number): void {
    if (this.#names.has(name)) return
    this.#names.add(name)
    this.#ahead.push({ name, end })
  }

  advance(window: Window, until: number, spans: Span[]): number {
    const ahead = this.#ahead.sort((one, other) => one.end - other.end)
    let passed = 0
    for (const { name, end } of ahead) {
      if (end > until || this.#search.advance(window, end, spans) < end) break
      this.#lexicon.add(name, 'name')
      passed++
    }
    this.#ahead = ahead.slice(passed)
    return this.#search.advance(window, Math.min(until, this.#ahead[0]?.end ?? until), spans)
  }
}
