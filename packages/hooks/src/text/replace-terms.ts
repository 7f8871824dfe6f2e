import { optionError } from '../core/errors.js'
import type { TextFilter } from '../core/middleware.js'
import { Replacer, type Stretch } from './replacer.js'

/** A tree of the terms' letters, in lower case. */
interface Node {
  next: Map<string, Node>
  replacement?: string
}

interface Match extends Stretch {
  replacement: string
}

const isWordLetter = (character = '') => /[\p{Script=Latin}\d_]/u.test(character)

/** Whether a word may start at an offset of a text that follows `previous`. The `n` of JSON's `\n` is no letter. */
function startsWord(previous: string, text: string, offset: number): boolean {
  const before = offset < 2 ? (previous + text.slice(0, offset)).slice(-2) : text.slice(offset - 2, offset)
  if (/\\[nrt]/.test(before)) return true
  if (/^\\[nrt]/.test(before.slice(-1) + text[offset])) return false
  return !(isWordLetter(text[offset]) && isWordLetter(before.at(-1)))
}

function treeOf(terms: Readonly<Record<string, string>>): Node {
  const root: Node = { next: new Map() }
  for (const [term, replacement] of Object.entries(terms)) {
    if (!term || typeof replacement !== 'string')
      throw optionError('replaceTerms', 'each term must be a word or more, and its replacement a string.')
    let node = root
    for (const letter of term.split('').map((character) => character.toLowerCase())) {
      if (!node.next.has(letter)) node.next.set(letter, { next: new Map() })
      node = node.next.get(letter) as Node
    }
    node.replacement = replacement
  }
  return root
}

/** The longest term at an offset. `isOpen` says that the text ends where a term may still go on. */
function matchAt(root: Node, text: string, start: number): { match?: Match; isOpen: boolean } {
  let match: Match | undefined
  let node: Node | undefined = root
  for (let end = start; node; node = node.next.get(text[end++]?.toLowerCase() ?? '')) {
    const { replacement } = node
    const isMidWord = replacement !== undefined && isWordLetter(text[end - 1]) && isWordLetter(text[end])
    if (replacement !== undefined && !isMidWord) match = { start, end, replacement }
    if (end === text.length) return { match, isOpen: true }
  }
  return { match, isOpen: false }
}

/**
 * Makes a `filterText` hook that replaces terms in the answer, however the stream is cut. Terms match in any
 * case, those in Latin letters only as whole words, and the longest wins. JSON stays valid.
 *
 * @example
 * defineMiddleware({ name: 'codenames', filterText: replaceTerms({ 'Project Falcon': 'the project' }) })
 */
export function replaceTerms(terms: Readonly<Record<string, string>>): () => TextFilter {
  const root = treeOf(terms)
  return () => {
    const replacer = new Replacer<Match>(({ replacement }) => replacement)
    let held = ''
    let previous = ''

    function settle(text: string, { isLast }: { isLast: boolean }): [string, Match[]] {
      const matches: Match[] = []
      let offset = 0
      while (offset < text.length) {
        const mayStart =
          root.next.has((text[offset] as string).toLowerCase()) && startsWord(previous, text, offset)
        const found = mayStart ? matchAt(root, text, offset) : undefined
        if (found?.isOpen && !isLast) break
        if (found?.match) matches.push(found.match)
        offset = found?.match?.end ?? offset + 1
      }
      held = text.slice(offset)
      previous = (previous + text.slice(0, offset)).slice(-2)
      return [text.slice(0, offset), matches]
    }

    return {
      push: (chunk) => replacer.push(...settle(held + chunk, { isLast: false })),
      flush: () => replacer.end(...settle(held, { isLast: true })),
    }
  }
}
