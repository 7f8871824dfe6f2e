import type { Message, ToolCall } from './messages.js'
import type { NoteDetail, RunOutcome } from './middleware.js'
import type { Channel, ModelRequest, ModelResponse } from './model.js'
import type { HookName } from './plan.js'
import type { ToolResult } from './tool.js'

export type Outcome = 'passed' | 'changed' | 'flagged' | 'blocked' | 'answered-early' | 'failed' | 'cancelled'

interface Start<Before> {
  before: Before
}

interface End<Before, After> extends Start<Before> {
  /** The `seq` of the event that this one ends. */
  start: number
  outcome: Outcome
  /** Absent after an error. */
  after?: After
  error?: unknown
  /** The error came from further in, and only passed through here. */
  propagated?: boolean
  /** What the hook said through `ctx.note`, joined. */
  reason?: string
  details?: NoteDetail[]
}

interface OfHook {
  /** The layer's id. */
  layer: string
  hook: HookName
  /** For `filterText`, which stream it filters. */
  channel?: Channel
}

/** An event without the fields that every event has. */
export type EventBody =
  | {
      type: 'run-start'
      before: readonly Message[]
      /** The run's `ctx.shared`, through which `toTrace` learns what its `pii` layers know. */
      shared: Record<string | symbol, unknown>
      parentRunId?: string
      userId?: string
      role?: string
      /** The layers that take part, outermost first. */
      layers: { id: string; name: string }[]
    }
  | { type: 'run-end'; outcome: Outcome; after: RunOutcome; error?: unknown }
  /** One model call as the app sees it: all its hooks and attempts happen inside. */
  | ({ type: 'model-call-start' } & Start<ModelRequest>)
  | ({ type: 'model-call-end' } & End<ModelRequest, ModelResponse>)
  /** One tool call as the app sees it. */
  | ({ type: 'tool-call-start' } & Start<ToolCall>)
  | ({ type: 'tool-call-end' } & End<ToolCall, ToolResult>)
  /** One attempt at the core: what the model really saw, and what it really said. */
  | ({ type: 'model-start' } & Start<ModelRequest>)
  | ({ type: 'model-end' } & End<ModelRequest, ModelResponse>)
  /** The tool itself, with the input that it really got. */
  | ({ type: 'tool-start' } & Start<ToolCall>)
  | ({ type: 'tool-end' } & End<ToolCall, ToolResult>)
  | ({ type: 'hook-start' } & OfHook & Start<unknown>)
  | ({ type: 'hook-end' } & OfHook & End<unknown, unknown>)
  /** A chunk as the model sent it. */
  | { type: 'model-chunk'; channel: Channel; after: string }
  /** What went into one layer's filter, and what it let out. The flush has an empty `before`. */
  | { type: 'filter-chunk'; channel: Channel; before: string; after: string }
  /** A chunk as the reader gets it. */
  | { type: 'answer-chunk'; channel: Channel; after: string }
  | { type: 'flag'; flag: string }
  | { type: 'listener-error'; error: unknown }

/** Events hold the run's own values, unredacted and uncopied: read them, and change nothing. */
export type RunEvent = EventBody & {
  runId: string
  /** The order of events within the run, from 0. Clocks are too coarse to give it. */
  seq: number
  /** Milliseconds since the run started. */
  time: number
  /** The `seq` of the start event that this one happened inside. */
  parent?: number
  /** The id of the layer that acted. */
  layer?: string
  /** From 1: which try this is, counting every `next` that the wraps around it have repeated. */
  attempt?: number
}

export type Listener = (event: RunEvent) => void
