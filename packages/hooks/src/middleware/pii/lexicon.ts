import { GROUPING, identityOf } from './fold.js'
import type { Span } from './rule.js'

/** A value is looked up by at most this many characters, which keeps the search linear. */
const MAX_DEPTH = 64

/** A shorter value counts only as a whole word or number: "Li" is not in "Limit". */
const DISTINCTIVE = 8

interface Node extends Map<string, Node> {
  kind?: string
  /** The value goes on past `MAX_DEPTH`. */
  more?: boolean
}

const joined = (text: string, offset: number) =>
  offset > 0 && /^(?:\d\d|[a-z]{2})/i.test(text.slice(offset - 1, offset + 1))

const lower = (text: string, offset: number) => {
  const code = text.charCodeAt(offset)
  const character = text[offset] as string
  return code < 65 || code > 0x52f || (code > 96 && code < 128) ? character : character.toLowerCase()
}

/** Values to find wherever they appear, in any case and grouping. A trie: its speed does not depend on their number. */
export class Lexicon {
  readonly #root: Node = new Map()

  /** Returns whether the value is new. */
  add(value: string, kind: string): boolean {
    const identity = identityOf(value.trim())
    if (!identity) return false
    let node = this.#root
    for (const character of identity.slice(0, MAX_DEPTH).split('')) {
      if (!node.has(character)) node.set(character, new Map())
      node = node.get(character) as Node
    }
    const added = !node.kind
    node.kind ??= kind
    node.more ||= identity.length > MAX_DEPTH
    return added
  }

  mayStartIn(text: string): boolean {
    const root = this.#root
    for (let offset = root.size && text.length; offset--; ) if (root.has(lower(text, offset))) return true
    return false
  }

  /** Adds to `spans` the values in a folded text. Returns the offset from which more text could change that. */
  find(text: string, from: number, spans: Span[]): number {
    const root = this.#root
    let settled = text.length
    for (let start = root.size ? from : settled; start < text.length; start++) {
      let node = root.get(lower(text, start))
      let longest: Span | undefined
      for (let end = start + 1, depth = 1; node; depth++) {
        if (node.more) end += (/^[!#-&(-+\--~]*/.exec(text.slice(end)) as RegExpExecArray)[0].length
        if (node.kind && (depth >= DISTINCTIVE || !(joined(text, start) || joined(text, end)))) {
          longest = { kind: node.kind, start, end }
        }
        for (let gap = 0; gap < 3 && end < text.length && GROUPING.includes(text[end] as string); gap++) end++
        if (end >= text.length) settled = Math.min(settled, start)
        node = end < text.length ? node.get(lower(text, end++)) : undefined
      }
      if (!longest) continue
      spans.push(longest)
      start = longest.end - 1
    }
    return settled
  }
}
