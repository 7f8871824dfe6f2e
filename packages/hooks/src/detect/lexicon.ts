import { GROUPING, identityOf } from './fold.js'
import type { Span } from './rule.js'

/** A value is looked up by at most this many characters, which keeps the search linear. */
const MAX_DEPTH = 64

/** A shorter value counts only as a whole word or number: "Li" is not in "Limit". */
const DISTINCTIVE = 8

const joined = (text: string, offset: number) =>
  offset > 0 && /^(?:\d\d|[a-z]{2})/i.test(text.slice(offset - 1, offset + 1))

/** The key of the trie's edge from a node by the character at an offset, in lower case. */
function edge(node: number, text: string, offset: number): number {
  let code = text.charCodeAt(offset)
  if (code > 64 && code < 91) code += 32
  else if (code > 191 && code < 0x2000) code = (text[offset] as string).toLowerCase().charCodeAt(0)
  return node * 0x10000 + code
}

/** Values to find wherever they appear, in any case and grouping, at a speed that their number does not change. */
export class Lexicon {
  /** A trie, whose root is node 0. */
  readonly #edges = new Map<number, number>()
  readonly #kinds: string[] = []
  /** A bit for each first character, by its code modulo 32: it spares most characters a look-up. */
  #firsts = 0

  get isEmpty(): boolean {
    return !this.#edges.size
  }

  /** Returns whether the value is new. */
  add(value: string, kind: string): boolean {
    const edges = this.#edges
    const identity = identityOf(value.trim()).slice(0, MAX_DEPTH)
    let node = 0
    for (let offset = 0; offset < identity.length; offset++) {
      const key = edge(node, identity, offset)
      node = edges.get(key) ?? edges.size + 1
      edges.set(key, node)
    }
    if (!node || this.#kinds[node]) return false
    this.#kinds[node] = kind
    this.#firsts |= 1 << edge(0, identity, 0)
    return true
  }

  /** Adds to `spans` the values in a folded text. Returns the offset from which more text could change that. */
  find(text: string, from: number, spans: Span[]): number {
    const edges = this.#edges
    const firsts = this.#firsts
    const { length } = text
    let settled = length
    for (let start = this.isEmpty ? length : from; start < length; start++) {
      const first = edge(0, text, start)
      if (!((firsts >> first) & 1)) continue
      let node = edges.get(first)
      let longest: Span | undefined
      for (let end = start + 1, depth = 1; node; depth++) {
        const kind = this.#kinds[node]
        if (depth === MAX_DEPTH) end += text.slice(end).search(/[^!#-&(-+\--~]|$/)
        if (kind && (depth >= DISTINCTIVE || !(joined(text, start) || joined(text, end)))) {
          longest = { kind, start, end }
        }
        for (let gap = 0; gap < 3 && end < length && GROUPING.includes(text[end] as string); gap++) end++
        if (end === length) settled = Math.min(settled, start)
        node = end < length ? edges.get(edge(node, text, end++)) : 0
      }
      if (!longest) continue
      spans.push(longest)
      start = longest.end - 1
    }
    return settled
  }
}
