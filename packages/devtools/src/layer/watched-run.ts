import {
  type Context,
  type RunEvent,
  redactorFor,
  redactorReady,
  type ToTraceOptions,
  type TraceEvent,
  toTrace,
} from '@stockpilot/hooks'
import type { Report } from '../protocol/protocol.js'

const PAUSE_MS = 80
/** A long run is reported less often, so that reporting takes at most this share of the time. */
const BUSY_SHARE = 0.1

/** The timeline shows the app's own layers. */
const withoutOwnLane = (event: TraceEvent): TraceEvent =>
  event.layers ? { ...event, layers: event.layers.filter(({ name }) => name !== 'devtools') } : event

/** Half of a phone number cannot be detected, so a stream's text is only sent once the stream has ended. */
function withoutOpenStreams(events: TraceEvent[]): TraceEvent[] {
  const ended = new Set(events.map(({ start }) => start))
  const open = events.find(({ type, seq }) => type === 'model-call-start' && !ended.has(seq))
  return events.map((event) =>
    open && event.seq > open.seq && event.type.endsWith('-chunk')
      ? { ...event, before: '', after: '' }
      : event,
  )
}

/** Collects one run's events, and says from time to time that there are more. */
export class WatchedRun {
  /** Its model is a server that runs layers of its own. */
  callsServer = false
  readonly #events: RunEvent[] = []
  readonly #startedAt = Date.now()
  readonly #onChange: (run: WatchedRun) => void
  #ctx: Context | undefined
  #timer: ReturnType<typeof setTimeout> | undefined
  #pauseMs = PAUSE_MS

  constructor(
    readonly runId: string,
    onChange: (run: WatchedRun) => void,
  ) {
    this.#onChange = onChange
  }

  add(event: RunEvent, ctx: Context): void {
    this.#ctx = ctx
    this.#events.push(event)
    if (event.type === 'model-call-start' && event.before.model?.isServer) this.callsServer = true
    if (event.type === 'run-end') this.#announce()
    else this.#timer ??= setTimeout(() => this.#announce(), this.#pauseMs)
  }

  /** With real values, for a panel in the same page. */
  report(): Report {
    return this.#report({ content: true, redact: (text) => text })
  }

  /** For anything outside this process's memory. */
  async redactedReport(): Promise<Report> {
    const ctx = this.#ctx as Context
    const waiting = redactorReady(ctx)
    const content = typeof waiting === 'boolean' ? waiting : await waiting
    const { trace, parentRunId } = this.#report({ content, redact: redactorFor(ctx) })
    return { trace: { ...trace, events: withoutOpenStreams(trace.events) }, parentRunId }
  }

  #report(options: ToTraceOptions): Report {
    const trace = toTrace(this.#events, { ...options, startedAt: this.#startedAt })
    return {
      trace: { ...trace, events: trace.events.map(withoutOwnLane) },
      parentRunId: this.#ctx?.parentRunId,
    }
  }

  #announce(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const start = performance.now()
    this.#onChange(this)
    this.#pauseMs = Math.max(PAUSE_MS, (performance.now() - start) / BUSY_SHARE)
  }
}
