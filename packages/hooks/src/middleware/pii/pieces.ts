import type { Span } from '../../detect/base/kind.js'
import type { TextContext } from '../../detect/find.js'
import { type Replace, replaceIn } from '../../text/replacer.js'
import type { Rewrite } from './data.js'
import type { Finder } from './finder.js'

/** One text of a message or of some data, with what was found in it. */
export interface Piece {
  text: string
  context: TextContext | undefined
  spans: Span[]
  /** The finder's `count` when the spans were last right. */
  count: number
}

/** Hands each text of something to a `Rewrite`, always in the same order, and gives the rewritten whole. */
export type Walk<T> = (rewrite: Rewrite) => T

/** Scans every text, and remembers the values, so that one found in any of them is known in all. */
export function readPieces(finder: Finder, walk: Walk<unknown>): Piece[] {
  const pieces: Piece[] = []
  /** The texts that have no context. Most are keys, which come again in every row. */
  let bare: Map<string, Piece> | undefined
  walk((text, context) => {
    const { count } = finder
    const piece = (!context && bare?.get(text)) || {
      text,
      context,
      spans: finder.remember(text, finder.find(text, context)),
      count,
    }
    if (!context) bare = (bare ?? new Map()).set(text, piece)
    pieces.push(piece)
    return text
  })
  return pieces
}

/** Adds the values that have been remembered since the pieces were read. Returns whether there were any. */
export function refreshPieces(finder: Finder, pieces: readonly Piece[]): boolean {
  let changed = false
  for (const piece of pieces) {
    if (piece.count === finder.count) continue
    const spans = finder.refresh(piece.text, piece.spans, piece.context)
    changed ||= spans !== piece.spans
    piece.spans = spans
    piece.count = finder.count
  }
  return changed
}

/** Walks what the pieces were read from again, and replaces their spans. Gives nothing if there are none. */
export function replacePieces<T>(
  pieces: readonly Piece[],
  walk: Walk<T>,
  replace: Replace<Span>,
): T | undefined {
  if (!pieces.some(({ spans }) => spans.length)) return undefined
  let next = 0
  return walk((text) => replaceIn(text, pieces[next++]?.spans ?? [], replace))
}

/** Reads and replaces in one go. */
export function replaceAll<T>(finder: Finder, walk: Walk<T>, replace: Replace<Span>): T | undefined {
  const pieces = readPieces(finder, walk)
  refreshPieces(finder, pieces)
  return replacePieces(pieces, walk, replace)
}
