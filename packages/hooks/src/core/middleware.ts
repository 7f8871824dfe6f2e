import type { Awaitable } from './async.js'
import type { RunEvent } from './events.js'
import type { Language } from './language.js'
import type { Message, ToolCall } from './messages.js'
import type { Channel, FinishReason, ModelRequest, ModelResponse, Usage } from './model.js'
import { type HookName, keysOf } from './plan.js'
import type { ToolResult } from './tool.js'

/** Who is asking what: all that is known as a run starts. */
export interface RunInfo {
  readonly runId: string
  /** The run that this one serves: on a server, the browser's run. */
  readonly parentRunId: string | undefined
  readonly userId: string | undefined
  readonly role: string | undefined
  /** All that the user has written since the last answer, as typed. */
  readonly question: string
  /** The retrieved documents of the run's `context` option. */
  readonly context: readonly string[]
  /** The run's `language` option, or else the language of the question. */
  readonly language: Language
  /** The app's own data, from the run's options. */
  readonly metadata: Readonly<Record<string, unknown>>
}

/**
 * The facts behind a reason, for a timeline to word in its own language.
 * Traces keep it, so it holds counts, offsets and ids, never user text.
 */
export interface NoteDetail {
  code: string
  [fact: string]: unknown
}

/** What a hook said through `ctx.note`, as a witness gets it. */
export interface Note {
  /** The id of the layer. */
  layer: string
  hook: HookName
  detail: NoteDetail
  /** What the hook was given, such as the tool call. */
  before: unknown
}

/** How far the current model call has come. */
export interface CallProgress {
  /** Text has reached the reader, so a failed call cannot be tried again. */
  readonly released: boolean
  /** What the latest attempt has produced: its text and reasoning, and its tool calls so far. */
  readonly produced: string
  /** The latest attempt's text alone, before any filter. */
  readonly text: string
  /** Another library runs the tool loop, and may end it here even if the model calls tools. */
  readonly mayBeLast: boolean
}

/** What a hook knows of its run. Each hook call gets its own `ctx`; keep what must last in `state`. */
export interface Context<State = unknown> extends RunInfo {
  /** Aborts when the run is stopped or fails, or when an outer layer's signal aborts. */
  readonly signal: AbortSignal
  /** This layer's own data for this run, made by `state()`. */
  state: State
  /** One object per run, for all layers. */
  readonly shared: Record<string | symbol, unknown>
  /** The conversation so far, with real values. */
  readonly messages: readonly Message[]
  readonly flags: readonly string[]
  /** The names of the tools that the run's latest model call offered. */
  readonly tools: readonly string[]
  /** Calls that have reached a model so far, retries included. */
  readonly modelCallCount: number
  /** Calls that have reached a tool so far. */
  readonly toolCallCount: number
  /** Present in the hooks of a model call. */
  readonly progress: CallProgress | undefined
  /** The details that the run's layers have noted so far. Empty unless a layer is a `witness`. */
  readonly notes: readonly Note[]
  /** In `confirmToolCall`: what the tool's schema would find wrong with an edited input, if anything. */
  readonly checkEdit: (input: unknown) => Promise<string | undefined>
  /** Raises a flag on the run. Raising it again changes nothing. */
  readonly flag: (name: string) => void
  /** Says why this hook did what it did, for the timeline. Traces keep it: put no user text in it. */
  readonly note: (reason: string, detail?: NoteDetail) => void
}

export interface RunResult {
  runId: string
  /** All the answer text of the run: the stream's `text` parts joined. */
  text: string
  /** The conversation to pass back with the next question. */
  messages: Message[]
  flags: string[]
  /** The tokens that models reported, over every call of the run. */
  usage: Usage
  /** Why the last model call ended. `length` and `content-filter` also raise the flag `answer_incomplete`. */
  finishReason?: FinishReason
  /** What layers added to a JSON answer, such as a disclaimer. Show it beside the answer. */
  appended?: string
  /** The answer, as the run's `output` schema parsed it. */
  object?: unknown
}

/** The result of a run that was given an `output` schema. */
export interface ObjectResult<Output> extends RunResult {
  object: Output
}

/** How a run ended. After a failure, `text` and `messages` hold what it had done so far. */
export type RunOutcome = RunResult &
  ({ status: 'success'; error?: undefined } | { status: 'refused' | 'failed' | 'cancelled'; error: unknown })

/** Rewrites a stream. It must release the same text however the stream is cut into chunks. */
export interface TextFilter {
  /** Takes the next chunk and returns the text that is safe to release now. */
  push(chunk: string): string
  /** Returns what is still held. `final` means that the run's answer ends here: no tool calls follow. */
  flush(options: { final: boolean }): string
}

/** Calls the inner layers. A `signal` stops them, besides the run's own. */
export type Next<In, Out> = (value: In, options?: { signal?: AbortSignal }) => Promise<Out>

export interface Middleware<State = unknown> {
  name: string
  /** Tells this layer from others of its name in events. Default: the name, numbered from the second on. */
  id?: string
  /** Decides, as a run starts, whether this layer takes part. Set by `when`. */
  when?(run: RunInfo): boolean
  /** Promises that `wrapModelCall` and `afterModel` at most add to the end of the text, so the stream may flow. */
  appendOnly?: boolean
  /**
   * `wrapModelCall` may repeat a call that failed. Where no one reads the stream, as in `agent.run`, the text is then
   * held until the call ends, so that an answer that breaks off can be dropped before any filter has seen it.
   */
  retries?: boolean
  /**
   * This layer keeps the record of the run, wherever it stands: it gets `ctx.notes`, its `confirmToolCall` comes
   * after all others, and its cleanup hooks run even if an outer layer refused the run.
   */
  witness?: boolean
  /** Makes this layer's `ctx.state`, as the run starts. */
  state?(run: RunInfo & Pick<Context, 'shared'>): State
  /** Once, outer to inner: check, flag, or refuse by throwing. */
  beforeAgent?(ctx: Context<State>): Awaitable<void>
  /** Before each model call, outer to inner: return a new request, or nothing. */
  beforeModel?(request: ModelRequest, ctx: Context<State>): Awaitable<ModelRequest | void>
  /** Around each model call. May skip `next`, catch its error, or call it again once it has settled. */
  wrapModelCall?(
    request: ModelRequest,
    next: Next<ModelRequest, ModelResponse>,
    ctx: Context<State>,
  ): Awaitable<ModelResponse>
  /** At the core, after every wrap: the last word on what a model gets. */
  guardModelCall?(request: ModelRequest, ctx: Context<State>): Awaitable<ModelRequest | void>
  /** The streaming form of `afterModel`. Called afresh for each attempt, and for reasoning. */
  filterText?(ctx: Context<State>, channel: Channel): TextFilter
  /** After the whole onion, inner to outer: return a new response, or nothing. */
  afterModel?(response: ModelResponse, ctx: Context<State>): Awaitable<ModelResponse | void>
  /** Around each tool call. A tool's own error arrives as a result with `isError`. */
  wrapToolCall?(call: ToolCall, next: Next<ToolCall, ToolResult>, ctx: Context<State>): Awaitable<ToolResult>
  /** At the core, after every wrap: return a new call, a result in the tool's place, or nothing. */
  guardToolCall?(call: ToolCall, ctx: Context<State>): Awaitable<ToolCall | ToolResult | void>
  /**
   * After every guard and the tool's schema, with the input that will really run. Returns as `guardToolCall`
   * does; a new call passes the guards, the schema and the other layers' confirmations again.
   */
  confirmToolCall?(call: ToolCall, ctx: Context<State>): Awaitable<ToolCall | ToolResult | void>
  /** Inner to outer: masks a tool's input or output for the stream's `tool-call` and `tool-result` parts. */
  filterToolData?(data: unknown, ctx: Context<State>): unknown
  /** Once, inner to outer, when the run is refused or fails. An abort is neither. */
  onError?(error: unknown, ctx: Context<State>): Awaitable<void>
  /** Once, last, inner to outer, whatever happened, in each layer that the run entered. */
  afterAgent?(outcome: RunOutcome, ctx: Context<State>): Awaitable<void>
  /** Observes every event of the run, wherever the layer stands. */
  onEvent?(event: RunEvent, ctx: Context<State>): void
}

/**
 * Types `ctx.state` from `state()`.
 *
 * @example
 * defineMiddleware({ name: 'count', state: () => ({ calls: 0 }), beforeModel: (_, ctx) => void ctx.state.calls++ })
 */
export const defineMiddleware = <State = undefined>(middleware: Middleware<State>): Middleware<State> =>
  middleware

/** A copy of a middleware with some fields replaced. Its hooks still run on the original, as a class needs. */
export function extend<State>(
  middleware: Middleware<State>,
  fields: Partial<Middleware<State>>,
): Middleware<State> {
  const copy: Record<PropertyKey, unknown> = {}
  for (const key of keysOf(middleware)) {
    const value = Reflect.get(middleware, key)
    copy[key] = typeof value === 'function' ? value.bind(middleware) : value
  }
  return { ...copy, ...fields } as Middleware<State>
}

/**
 * Puts a layer in the stack only for some runs. The predicate is asked once, as each run starts.
 *
 * @example
 * when((run) => run.role !== 'analyst', guardrail())
 */
export const when = <State>(
  predicate: (run: RunInfo) => boolean,
  middleware: Middleware<State>,
): Middleware<State> =>
  extend(middleware, {
    when(run) {
      const answer: unknown = predicate(run)
      // A promise goes back as it is, for the engine to refuse.
      return (
        answer instanceof Promise ? answer : answer && (!middleware.when || middleware.when(run))
      ) as boolean
    },
  })
