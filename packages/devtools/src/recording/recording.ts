import type { Trace, TraceEvent } from '@stockpilot/hooks'
import { linkInterruptions } from './interruptions'
import { SPAN_KINDS, type Span } from './span'

/** One stop of the replay cursor. */
export interface Step {
  /** A wrap that calls further in has an `enter` and a `leave`; a model or tool has a `call` and a `return`. */
  kind: 'start' | 'hook' | 'enter' | 'leave' | 'call' | 'chunk' | 'return' | 'end'
  event: TraceEvent
  span?: Span
  /** The `seq` of the last event that has happened once the cursor is here. */
  until: number
}

/** A trace, linked up. Live runs, stored runs and imported files all become one. */
export interface Recording {
  trace: Trace
  /** The layers that took part, outermost first. */
  layers: { id: string; name: string }[]
  /** By the `seq` of their start, in order. */
  spans: Map<number, Span>
  byKind: Record<Span['kind'], Span[]>
  steps: Step[]
  start?: TraceEvent
  /** Absent while the run is under way. */
  end?: TraceEvent
}

function linkSpans(events: readonly TraceEvent[]): Map<number, Span> {
  const spans = new Map<number, Span>()
  const kinds = new Map(SPAN_KINDS.map((kind) => [`${kind}-start`, kind]))
  for (const event of events) {
    const parent = spans.get(event.parent ?? -1)
    const kind = kinds.get(event.type)
    if (kind) {
      const span: Span = { kind, start: event, parent, children: [], chunks: [], flags: [] }
      span.call = kind.endsWith('-call') ? span : parent?.call
      parent?.children.push(span)
      spans.set(event.seq, span)
    } else if (event.type.endsWith('-chunk')) parent?.chunks.push(event)
    else if (event.flag) parent?.flags.push(event.flag)
    else {
      const ended = spans.get(event.start ?? -1)
      if (ended) ended.end = event
    }
  }
  return spans
}

export const isFilter = (span: Span) => span.start.hook === 'filterText'

/** The step that an event makes, if any. A filter opens with the first chunk, and has its step as it ends. */
function stepKind({ type }: TraceEvent, span: Span | undefined): Step['kind'] | undefined {
  if (type === 'run-start') return 'start'
  if (type === 'run-end') return 'end'
  if (!span) return
  if (type === 'model-chunk') return 'chunk'
  if (type === 'model-start' || type === 'tool-start') return 'call'
  if (type === 'model-end' || type === 'tool-end') return 'return'
  if (type === 'hook-start' && !isFilter(span)) return span.children.length ? 'enter' : 'hook'
  if (type === 'hook-end' && isFilter(span)) return 'hook'
  if (type === 'hook-end' && span.children.length) return 'leave'
}

export function toRecording(trace: Trace): Recording {
  const { events } = trace
  const spans = linkSpans(events)
  linkInterruptions(spans)
  const steps: Step[] = []
  const start = events.find((event) => event.type === 'run-start')
  const layers = new Map(start?.layers?.map((layer) => [layer.id, layer]))
  for (const event of events) {
    const span = spans.get(event.type === 'model-chunk' ? (event.parent ?? -1) : (event.start ?? event.seq))
    const kind = stepKind(event, span)
    const last = steps.at(-1)
    if (kind) steps.push({ kind, event, span, until: event.seq })
    // A filter's flush belongs to the step of that filter, which comes next.
    else if (last && (event.type !== 'filter-chunk' || last.kind === 'chunk')) last.until = event.seq
    const timeOut = kind === 'return' && spans.get(event.seq)
    if (timeOut) steps.push({ kind: 'hook', event: timeOut.start, span: timeOut, until: event.seq })
    if (event.layer && !layers.has(event.layer))
      layers.set(event.layer, { id: event.layer, name: event.layer })
  }
  const end = events.findLast((event) => event.type === 'run-end')
  const all = [...spans.values()]
  const byKind = Object.fromEntries(
    SPAN_KINDS.map((kind) => [kind, all.filter((span) => span.kind === kind)]),
  ) as Recording['byKind']
  return { trace, layers: [...layers.values()], spans, byKind, steps, start, end }
}

/** The spans of one kind that have started by the event `until`. */
export const spansOf = ({ byKind }: Recording, kind: Span['kind'], until = Infinity): Span[] =>
  byKind[kind].filter((span) => span.start.seq <= until)

/** The model calls whose text the reader gets. In a joined run, a server's calls lie inside the browser's. */
export const answersOf = (recording: Recording, until = Infinity): Span[] =>
  spansOf(recording, 'model-call', until).filter(({ parent }) => !parent)

/** The end of a span or a run, if it has come by the event `until`. */
export const endBy = ({ end }: Span | Recording, until: number) => (end && end.seq <= until ? end : undefined)

/** The answer text in some chunks, up to the event `until`. */
export function joinChunks(
  chunks: readonly TraceEvent[],
  side: 'before' | 'after',
  until = Infinity,
): string {
  let text = ''
  for (const chunk of chunks) {
    if (chunk.seq > until) break
    const piece = chunk[side]
    if (chunk.channel !== 'reasoning' && typeof piece === 'string') text += piece
  }
  return text
}

/** The answer as far as the reader has it by the event `until`. */
export const answerText = (recording: Recording, until: number): string =>
  answersOf(recording, until)
    .map((call) => joinChunks(call.chunks, 'after', until))
    .join('')
