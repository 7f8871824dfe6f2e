import type { TraceEvent } from '@stockpilot/hooks'

export const SPAN_KINDS = ['hook', 'model', 'tool', 'model-call', 'tool-call'] as const

/** A start event, its end, and all that happened in between. */
export interface Span {
  kind: (typeof SPAN_KINDS)[number]
  start: TraceEvent
  /** Absent while it is under way. */
  end?: TraceEvent
  parent?: Span
  /** The model call or tool call that it belongs to. */
  call?: Span
  children: Span[]
  /** What a model sent, a filter passed on, or a model call released to the reader. */
  chunks: TraceEvent[]
  flags: string[]
  /** For a model's attempt that a layer ended: the hook that did. */
  stoppedBy?: Span
}
