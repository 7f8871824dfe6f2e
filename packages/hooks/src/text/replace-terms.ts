import { optionError } from '../core/errors.js'
import type { TextFilter } from '../core/middleware.js'
import { Replacer, type Stretch } from './replacer.js'
import { letterAt, lettersOf } from './term-letters.js'

/** A tree of the terms' letters, in lower case. */
interface Node {
  next: Map<string, Node>
  replacement?: string
}

interface Match extends Stretch {
  replacement: string
  lastLetter: string
}

const isWordLetter = (character = '') => /[\p{Script=Latin}\d_]/u.test(character)
const isOneWord = (letter: string, next?: string) => isWordLetter(letter) && isWordLetter(next)
const mayPrecedeGap = (letter: string) => /[ \p{Script=Han}]/u.test(letter)

/** The most white space inside a term. It bounds what a stream holds back. */
const MAX_GAP = 64

function treeOf(terms: Readonly<Record<string, string>>): Node {
  const root: Node = { next: new Map() }
  for (const [term, replacement] of Object.entries(terms)) {
    if (!term || typeof replacement !== 'string')
      throw optionError('replaceTerms', 'each term must be a word or more, and its replacement a string.')
    let node = root
    for (const letter of lettersOf(term)) {
      if (!node.next.has(letter)) node.next.set(letter, { next: new Map() })
      node = node.next.get(letter) as Node
    }
    node.replacement = replacement
  }
  return root
}

/**
 * The longest term at an offset. `isOpen` says that the text ends where a term may still go on. A space in a term
 * stands for any white space short of a blank line, and Chinese may be wrapped between any two characters.
 */
function matchAt(root: Node, text: string, start: number, { isLast }: { isLast: boolean }) {
  let match: Match | undefined
  let node = root
  /** The last letter of the term so far, and the offset after it. */
  let last = { letter: '', end: start }
  let lineBreaks = 0
  for (let offset = start; ; ) {
    const next = offset < text.length ? letterAt(text, offset) : undefined
    if (!isLast && (!next || next.isOpen)) return { isOpen: true }
    const { replacement } = node
    if (replacement !== undefined && offset === last.end && !isOneWord(last.letter, next?.letter))
      match = { start, end: offset, replacement, lastLetter: last.letter }
    if (!next) return { match }
    offset = next.end
    lineBreaks = next.letter === ' ' ? lineBreaks + Number(next.isLineBreak) : 0
    if (lineBreaks > 1 || offset - last.end > MAX_GAP) return { match }
    const child = node.next.get(next.letter)
    if (child) [node, last] = [child, next]
    else if (next.letter !== ' ' || !node.next.size || !mayPrecedeGap(last.letter)) return { match }
  }
}

function filterFor(root: Node): TextFilter {
  const replacer = new Replacer<Match>(({ replacement }) => replacement)
  let held = ''
  let previous = ''

  function settle(text: string, ending: { isLast: boolean }): [string, Match[]] {
    const matches: Match[] = []
    let offset = 0
    while (offset < text.length) {
      const { letter, end, isOpen } = letterAt(text, offset)
      if (isOpen && !ending.isLast) break
      const mayStart = root.next.has(letter) && !isOneWord(previous, letter)
      const found = mayStart ? matchAt(root, text, offset, ending) : undefined
      if (found?.isOpen) break
      if (found?.match) matches.push(found.match)
      previous = found?.match?.lastLetter ?? letter
      offset = found?.match?.end ?? end
    }
    held = text.slice(offset)
    return [text.slice(0, offset), matches]
  }

  return {
    push: (chunk) => replacer.push(...settle(held + chunk, { isLast: false })),
    flush: () => replacer.end(...settle(held, { isLast: true })),
  }
}

/** A `filterText` hook. Its `data` is the `filterToolData` hook for the same terms. */
interface TermFilter {
  (): TextFilter
  data(data: unknown): unknown
}

/**
 * Makes a `filterText` hook that replaces terms in the answer, however the stream is cut. Terms match in any
 * case and across a line break, those in Latin letters only as whole words, and the longest wins. JSON stays valid.
 *
 * @example
 * const terms = replaceTerms({ 'Project Falcon': 'the project' })
 * defineMiddleware({ name: 'codenames', filterText: terms, filterToolData: terms.data })
 */
export function replaceTerms(terms: Readonly<Record<string, string>>): TermFilter {
  const root = treeOf(terms)

  function data(value: unknown): unknown {
    const filter = filterFor(root)
    // Under a key that no term can match, so that a lone string or number is JSON to the filter too.
    const json = JSON.stringify({ '': value })
    const replaced = filter.push(json) + filter.flush({ final: false })
    return replaced === json ? value : JSON.parse(replaced)['']
  }

  return Object.assign(() => filterFor(root), { data })
}
