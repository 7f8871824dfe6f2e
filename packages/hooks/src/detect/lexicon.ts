import { isHan, isUpper } from './base/characters.js'
import type { Span } from './base/kind.js'
import type { Search, Window } from './base/window.js'
import { GROUPING, identityOf, simplified } from './fold.js'
import { formsOf, MENTION_REACH, type MentionTest } from './kinds/name/mentions.js'

/** A value is looked up by at most this many characters, which keeps the search linear. */
const MAX_DEPTH = 160

/** A shorter value counts only as a whole word or number: "Li" is not in "Limit". */
const DISTINCTIVE = 8

/** Whether an offset is in the middle of a word or a number. */
const isJoined = ({ text, base }: Window, offset: number) =>
  offset > base &&
  !isHan(text.charCodeAt(offset - base)) &&
  /^(?:\d\d|[a-zÀ-ɏ]{2})/i.test(text.slice(offset - base - 1, offset - base + 1))

function lowerCode(text: string, offset: number): number {
  const code = text.charCodeAt(offset)
  if (isUpper(code)) return code + 32
  return code > 191 && code < 0x2000 ? text.charAt(offset).toLowerCase().charCodeAt(0) : code
}

interface Entry {
  kind: string
  shortFor?: string
  /** For a name that is also a word: whether it is the name here. */
  isMention?: MentionTest
}

/** A node of a trie. Most have one child, so that one is kept without a map. */
interface Node {
  code: number
  child: Node | undefined
  others: Map<number, Node> | undefined
  entry: Entry | undefined
}

const newNode = (code: number): Node => ({ code, child: undefined, others: undefined, entry: undefined })

const childOf = (node: Node, code: number) =>
  node.child?.code === code ? node.child : node.others?.get(code)

/** More text could change what is found here. */
const UNDECIDED = 'undecided'

/** Values to find wherever they appear, in any case and grouping, at a speed that their number does not change. */
export class Lexicon {
  readonly #root = newNode(0)
  /** A bit for each first character, by its code modulo 32: it spares most characters a look-up. */
  #firsts = 0

  /** The values of `parent` are found too. It is only read, so many lexicons can share one. */
  constructor(readonly parent?: Lexicon) {}

  get isEmpty(): boolean {
    return !this.#firsts && (this.parent?.isEmpty ?? true)
  }

  /** Adds a value, and the short forms of a name. Returns whether the value is new. */
  add(value: string, kind: string): boolean {
    const plain = simplified(value.trim())
    const [full, ...short] = kind === 'name' ? formsOf(plain) : [{ text: plain, isMention: undefined }]
    const node = this.#nodeFor(full?.text ?? '')
    if (!node || (node.entry && (kind === 'name' || !node.entry.isMention))) return false
    node.entry = { kind, isMention: full?.isMention }
    for (const { text, isMention } of short) {
      const other = this.#nodeFor(text)
      // A short form that two people share stands for neither.
      if (other?.entry) other.entry.shortFor = undefined
      else if (other) other.entry = { kind, isMention, shortFor: value }
    }
    return true
  }

  /** Adds to `spans` the values in a whole, folded text. */
  find(original: string, from: number, spans: Span[]): void {
    const text = simplified(original)
    const { length } = text
    this.#search({ text, original, base: 0, recent: text, length, isComplete: true }, from, length, spans)
  }

  startSearch(): Search {
    let from = 0
    return {
      advance: (window, until, spans) => {
        from = this.#search(window, from, until, spans)
        return from
      },
    }
  }

  #nodeFor(value: string): Node | undefined {
    const identity = identityOf(value.trim()).slice(0, MAX_DEPTH)
    if (!identity) return
    let node = this.#root
    for (let offset = 0; offset < identity.length; offset++) {
      const code = identity.charCodeAt(offset)
      let child = childOf(node, code)
      if (!child) {
        child = newNode(code)
        if (node.child) node.others = (node.others ?? new Map()).set(code, child)
        else node.child = child
      }
      node = child
    }
    this.#firsts |= 1 << identity.charCodeAt(0)
    return node
  }

  #allFirsts(): number {
    return this.#firsts | (this.parent ? this.parent.#allFirsts() : 0)
  }

  #search(window: Window, from: number, until: number, spans: Span[]): number {
    const firsts = this.#allFirsts()
    if (!firsts) return Math.max(from, until)
    const { recent } = window
    const base = window.length - recent.length
    let start = from
    for (; start < until; start++) {
      if (!((firsts >> lowerCode(recent, start - base)) & 1)) continue
      const found = this.#longestAt(window, start)
      if (found === UNDECIDED) break
      if (!found) continue
      spans.push(found)
      start = found.end - 1
    }
    return start
  }

  #longestAt(window: Window, start: number): Span | typeof UNDECIDED | undefined {
    let longest = this.parent ? this.parent.#longestAt(window, start) : undefined
    if (longest === UNDECIDED) return longest
    const { recent, isComplete, length } = window
    const base = length - recent.length
    let node = childOf(this.#root, lowerCode(recent, start - base))
    for (let end = start + 1, depth = 1; node; depth++) {
      const { entry } = node
      if (depth === MAX_DEPTH) end += recent.slice(end - base).search(/[^!#-&(-+\--~]|$/)
      if (entry && (depth >= DISTINCTIVE || !(isJoined(window, start) || isJoined(window, end)))) {
        const { kind, shortFor, isMention } = entry
        if (isMention && !isComplete && end + MENTION_REACH > length) return UNDECIDED
        const isLonger = end > (longest?.end ?? 0)
        if (isLonger && (!isMention || isMention(window.text, start - window.base, end - window.base)))
          longest = shortFor ? { kind, start, end, shortFor } : { kind, start, end }
      }
      for (let gap = 0; gap < 3 && end < length && GROUPING.includes(recent.charAt(end - base)); gap++) end++
      if (end === length) return isComplete ? longest : UNDECIDED
      node = childOf(node, lowerCode(recent, end++ - base))
    }
    return longest
  }
}
