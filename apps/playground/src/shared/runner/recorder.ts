import { MiddlewareError, type RunEvent, type TraceEvent, toTrace } from '@stockpilot/hooks'
import { problemOf } from './custom-layer'
import type { Post } from './protocol'

/** The id of the `trace` layer that the playground adds to every run for its own history. */
export const RECORDER = '(recorder)'

const BATCH_MS = 40

export const withoutRecorder = (events: readonly TraceEvent[]): TraceEvent[] =>
  events
    .filter((event) => event.layer !== RECORDER)
    .map((event) =>
      event.layers ? { ...event, layers: event.layers.filter(({ id }) => id !== RECORDER) } : event,
    )

/** A trace leaves out an error's own words, which may quote the prompt. On the user's screen they help. */
function wordsOf(error: unknown): object {
  if (!(error instanceof MiddlewareError)) return problemOf(error)
  return error.refusal ? { userMessage: error.userMessage } : {}
}

/** Sends a run's events to the page in batches, in the format of a trace but unredacted. */
export function createRecorder(post: Post, isUsersOwn: (layer?: string) => boolean) {
  let batch: RunEvent[] = []
  let timer: ReturnType<typeof setTimeout> | undefined

  function flush(): void {
    clearTimeout(timer)
    timer = undefined
    if (!batch.length) return
    const { runId, events } = toTrace(batch, { content: true, redact: (text) => text })
    for (const [index, event] of events.entries()) {
      if (event.error)
        event.error = { ...event.error, ...wordsOf((batch[index] as { error?: unknown }).error) }
    }
    batch = []
    post({ type: 'events', runId, events: withoutRecorder(events) })
  }

  function record(event: RunEvent): void {
    batch.push(event)
    // The user's code may never give control back, and the page must then know where it stopped.
    if (isUsersOwn(event.layer) && event.type !== 'filter-chunk') flush()
    else timer ??= setTimeout(flush, BATCH_MS)
  }

  return { record, flush }
}
