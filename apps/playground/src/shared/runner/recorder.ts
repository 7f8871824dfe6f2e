import {
  createRedactor,
  MiddlewareError,
  type RedactOptions,
  type Redactor,
  type RunEvent,
  redactorFor,
  type Trace,
  toTrace,
} from '@stockpilot/hooks'
import { problemOf } from './custom-layer'
import type { Post } from './protocol'

const BATCH_MS = 40

/** A trace leaves out an error's own words, which may quote the prompt. On the user's screen they help. */
function wordsOf(error: unknown): object {
  if (!(error instanceof MiddlewareError)) return problemOf(error)
  return error.refusal ? { userMessage: error.userMessage } : {}
}

/** Masks what either of two redactors finds. */
function inTurn(first: Redactor, second: Redactor): Redactor {
  const both: Redactor = Object.assign((text: string, key?: string) => second(first(text, key), key), {
    data: (value: unknown) => second.data(first.data(value)),
    learn(...values: unknown[]) {
      first.learn(...values)
      second.learn(...values)
      return both
    },
  })
  return both
}

/** Sends a run's events to the page in batches, in the format of a trace but unredacted. */
export function createRecorder(post: Post, isUsersOwn: (layer?: string) => boolean) {
  const all: RunEvent[] = []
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
    post({ type: 'events', runId, events })
  }

  function record(event: RunEvent): void {
    all.push(event)
    batch.push(event)
    // The user's code may never give control back, and the page must then know where it stopped.
    if (isUsersOwn(event.layer) && event.type !== 'filter-chunk') flush()
    else timer ??= setTimeout(flush, BATCH_MS)
  }

  /** The whole run with its personal data masked, or nothing if it never began. */
  function redacted(taught: RedactOptions | undefined): Trace | undefined {
    const [start] = all
    if (start?.type !== 'run-start') return
    return toTrace(all, {
      content: true,
      redact: inTurn(redactorFor(start), createRedactor(taught)),
    })
  }

  return { record, flush, redacted }
}
