import type { Outcome, RunEvent } from '../../core/events.js'
import type { NoteDetail } from '../../core/middleware.js'
import type { Channel, Usage } from '../../core/model.js'
import type { HookName } from '../../core/plan.js'
import type { ErrorFacts } from '../error-facts.js'

export const TRACE_VERSION = 1

/** A `RunEvent` as JSON. */
export interface TraceEvent {
  type: RunEvent['type']
  seq: number
  time: number
  parent?: number
  start?: number
  attempt?: number
  layer?: string
  hook?: HookName
  channel?: Channel
  outcome?: Outcome
  reason?: string
  details?: NoteDetail[]
  error?: ErrorFacts
  propagated?: boolean
  flag?: string
  userId?: string
  role?: string
  layers?: { id: string; name: string }[]
  /** The model's id or the tool's name, on the events of a call. */
  target?: string
  /** On `model-end` and `run-end`. */
  usage?: Partial<Usage>
  /** On chunk events, how many characters went in and came out. */
  beforeLength?: number
  afterLength?: number
  /** Only in a trace with content. A request's `model` is `{ id }`; images, files and provider data are left out. */
  before?: unknown
  after?: unknown
}

/** One run, as JSON that the playground opens. */
export interface Trace {
  version: typeof TRACE_VERSION
  runId: string
  /** When the run started, in ISO 8601. */
  startedAt: string
  /** Whether events have `before` and `after`. */
  content: boolean
  events: TraceEvent[]
}
