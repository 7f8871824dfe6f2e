import { toRecording } from '@stockpilot/devtools/recording'
import type { Trace, TraceEvent } from '@stockpilot/hooks'

/** For a run whose worker was ended: the events that close it, and the layers that it was inside, newest first. */
export function cutShort(trace: Trace): { ends: TraceEvent[]; inside: (string | undefined)[] } {
  const last = trace.events.at(-1)
  if (!last) return { ends: [], inside: [] }
  const open = [...toRecording(trace).spans.values()].filter((span) => !span.end).reverse()
  const ends = [
    ...open.map(({ start, kind }) => ({ ...start, type: `${kind}-end` as const, start: start.seq })),
    { type: 'run-end' as const },
  ]
  return {
    ends: ends.map((end, index) => ({
      ...end,
      seq: last.seq + 1 + index,
      time: last.time,
      outcome: 'cancelled',
    })),
    inside: open.map(({ start }) => start.layer),
  }
}
