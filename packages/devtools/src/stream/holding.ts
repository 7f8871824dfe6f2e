import type { TraceEvent } from '@stockpilot/hooks'
import { endBy, isFilter, joinChunks, type Recording, spansOf } from '../recording/recording'
import type { Span } from '../recording/span'
import { diffText } from '../recording/text-diff'

export interface FilterState {
  span: Span
  /** What it has let out so far. */
  released: string
  /** What has gone in and has not come out yet, in any form. */
  held: string
}

/**
 * The end of a filter's input that its output does not account for yet. A filter may rewrite what it lets out,
 * so the two are lined up through its whole run: each piece of the final output stands for a piece of the input.
 */
function heldText(input: string, output: string, whole: { input: string; output: string }): string {
  if (input.startsWith(output)) return input.slice(output.length)
  let read = 0
  let written = 0
  for (const { kind, text } of diffText(whole.input, whole.output)) {
    if (written >= output.length) break
    if (kind !== 'added')
      read += kind === 'same' ? Math.min(text.length, output.length - written) : text.length
    if (kind !== 'removed') written += text.length
  }
  return input.slice(read)
}

/** The chunks after which the reader got nothing, until the model had sent another. */
function unreleased(attempt: Span, call: Span): Set<TraceEvent> {
  const events = [...attempt.chunks, ...call.chunks].sort((a, b) => a.seq - b.seq)
  const isModels = (event?: TraceEvent) => event?.type === 'model-chunk'
  return new Set(events.filter((event, index) => isModels(event) && isModels(events[index + 1])))
}

/** The latest stream by the event `until`: the model's chunks, each filter from the inside out, and the reader's text. */
export function streamAt(recording: Recording, until: number) {
  const call = spansOf(recording, 'model-call', until).at(-1)
  if (!call) return
  const attempt = spansOf(recording, 'model', until).findLast((span) => span.call === call)
  const started = call.children.filter(
    (span) => isFilter(span) && span.start.channel !== 'reasoning' && span.start.seq <= until,
  )
  // Filters are made afresh for each attempt, and the newest of each layer is the one at work.
  const filters = [...new Map(started.map((span) => [span.start.layer, span])).values()].map(
    (span): FilterState => {
      const input = joinChunks(span.chunks, 'before', until)
      const released = joinChunks(span.chunks, 'after', until)
      const whole = { input: joinChunks(span.chunks, 'before'), output: joinChunks(span.chunks, 'after') }
      return {
        span,
        released,
        held: endBy(span, until) ? '' : heldText(input, released, whole),
      }
    },
  )
  const chunks = attempt?.chunks.filter(({ channel }) => channel !== 'reasoning') ?? []
  const heldBack = attempt ? unreleased(attempt, call) : new Set<TraceEvent>()
  return { chunks, heldBack, filters, shown: joinChunks(call.chunks, 'after', until) }
}
