import { passagesOf } from './changes'
import { isNotable, statusOf } from './outcome'
import type { Recording } from './recording'
import type { Span } from './span'
import { blocksOf } from './values'

/** What a run did, in order: its model and tool calls, and the hooks that did more than pass. */
export const deedsOf = ({ steps }: Recording): Span[] =>
  steps.flatMap(({ kind, span }) =>
    span && (kind === 'return' || ((kind === 'hook' || kind === 'leave') && isNotable(span))) ? span : [],
  )

/** Who did what, with what result. Ids and times are left out, since they differ in any two runs. */
function signatureOf(span: Span): string {
  const { start, end } = span
  const values =
    span.kind === 'hook' ? passagesOf(span).map(({ after }) => after) : [start.before, end?.after]
  return JSON.stringify([
    start.layer,
    start.hook,
    start.target,
    statusOf(span),
    span.flags,
    end?.error?.status,
    values.map(blocksOf),
  ])
}

/** The index of the first deed in which two runs differ, or -1 if they did the same. */
export function firstDifference(left: readonly Span[], right: readonly Span[]): number {
  const longer = left.length < right.length ? right : left
  return longer.findIndex((_, index) => {
    const [a, b] = [left[index], right[index]]
    return !a || !b || signatureOf(a) !== signatureOf(b)
  })
}
