import type { TraceEvent } from '@stockpilot/hooks'
import type { Span } from './span'

/** `timeout` watches a model from inside its stream, so no hook is running when it acts. This stands in for one. */
function timeOutOf(attempt: Span, end: TraceEvent): Span | undefined {
  const watchingOf = (span: Span) => span.end?.details?.find(({ code }) => code === 'timeout.watching')
  const watcher = attempt.parent?.children.findLast((span) => span.start.seq < end.seq && watchingOf(span))
  if (!watcher || end.error?.code !== 'timeout' || end.outcome !== 'failed') return
  const limit = end.error.message?.includes('idleSeconds') ? 'idleSeconds' : 'startSeconds'
  const details = [{ code: 'timeout.expired', limit, seconds: watchingOf(watcher)?.[limit] }]
  const start = { ...watcher.start, seq: end.seq, time: end.time, before: undefined }
  return {
    ...watcher,
    start,
    end: { ...start, type: 'hook-end', outcome: 'failed', error: end.error, details },
  }
}

/** A filter that throws does so while the model's stream is being read, which fails the model's span too. */
const throwingFilterOf = ({ call, start }: Span, end: TraceEvent) =>
  call?.children.find(
    (span) =>
      span.start.hook === 'filterText' &&
      span.end?.error &&
      span.end.outcome !== 'cancelled' &&
      span.end.seq > start.seq &&
      span.end.seq < end.seq,
  )

/** Where a layer ended a model's attempt, says so in `stoppedBy`, so that the model does not get the blame. */
export function linkInterruptions(spans: Map<number, Span>): void {
  for (const attempt of [...spans.values()]) {
    const { kind, end } = attempt
    if (kind !== 'model' || !end?.error) continue
    const timeOut = timeOutOf(attempt, end)
    if (timeOut) spans.set(end.seq, timeOut)
    attempt.stoppedBy = timeOut ?? throwingFilterOf(attempt, end)
  }
}
