import type { Kind, Span } from '../base/kind.js'

/** Of two spans with the same extent, the one of lower rank gives the kind. */
function rankOf({ kind, number, shortFor }: Span, kinds: readonly Kind[]): number {
  if (number !== undefined) return -3
  // A short form knows whose it is. An app's own kind, which is not in the list, comes next.
  return shortFor ? -2 : kinds.findIndex(({ name }) => name === kind)
}

/** Joins spans that overlap, so that no part of either shows. The first and longest gives the kind. */
export function merge(spans: Span[], kinds: readonly Kind[]): Span[] {
  const merged: Span[] = []
  spans.sort(
    (one, other) =>
      one.start - other.start || other.end - one.end || rankOf(one, kinds) - rankOf(other, kinds),
  )
  for (const span of spans) {
    const last = merged.at(-1)
    if (!last || span.start >= last.end) merged.push(span)
    else if (span.end > last.end) {
      const { kind } = last.number === undefined ? last : span
      merged[merged.length - 1] = { kind, start: last.start, end: span.end }
    }
  }
  return merged
}
