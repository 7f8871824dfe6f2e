import type { Listener } from './events.js'
import { execute } from './lifecycle.js'
import { type Input, type Message, type ToolCall, toMessages } from './messages.js'
import type { Awaitable, Middleware, RunResult } from './middleware.js'
import type { ModelRequest, ModelResponse, TextPart } from './model.js'
import { callModel } from './model-call.js'
import { planner } from './plan.js'
import { type PartHandler, type RunOptions, type RunPart, RunState } from './run-state.js'
import { isThenable, type Step } from './step.js'
import type { Tool, ToolResult } from './tool.js'
import { callTool, type ToolLookup } from './tool-call.js'

/** A run under way, as the app's own logic sees it. */
export interface Run {
  readonly runId: string
  /** Aborts when the run is stopped or fails. */
  readonly signal: AbortSignal
  /** The conversation so far: the input, then each response and tool result of this run. */
  readonly messages: readonly Message[]
  /** Calls a model through the stack. `onPart` gets the text and reasoning that the filters release. */
  callModel(request: ModelRequest, options?: { onPart?: PartHandler<TextPart> }): Promise<ModelResponse>
  /** Calls a tool through the stack: a function, or a tool whose schema is checked first. */
  callTool(call: ToolCall, tool: Tool['execute'] | ReturnType<ToolLookup>): Promise<ToolResult>
  /** The run's text, messages, flags and usage so far. */
  result(): RunResult
}

export interface PipelineRunOptions extends RunOptions {
  /** Gets every part of the run. A model call with its own `onPart` sends its text there instead. */
  onPart?: PartHandler<RunPart>
}

export interface Pipeline {
  /** Runs the app's own logic inside the stack, and gives what it returns. */
  run<T>(input: Input, options: PipelineRunOptions | undefined, body: (run: Run) => Awaitable<T>): Promise<T>
  /** Listens to the events of runs that start from now on. Returns a function that stops it. */
  on(listener: Listener): () => void
}

/** What the agent needs of the engine, beyond `Pipeline`. */
export function createEngine(stack: readonly Middleware[]) {
  const planFor = planner(stack)
  const listeners = new Set<Listener>()
  return {
    prepare: (input: Input, options: RunOptions, onPart?: PartHandler<RunPart>) =>
      new RunState(
        toMessages(input),
        options,
        options.middleware?.length ? planner([...stack, ...options.middleware]) : planFor,
        listeners,
        onPart,
      ),
    on(listener: Listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}

/** The engine ignores most of what `onPart` returns, so a rejection has to fail the run from here. */
function watched<Part>(onPart: PartHandler<Part> | undefined, fail: (error: unknown) => void) {
  return (
    onPart &&
    ((part: Part) => {
      const result = onPart(part)
      return isThenable(result) ? result.then(undefined, fail) : undefined
    })
  )
}

function toRun(work: Step, fail: (error: unknown) => void): Run {
  const { run } = work
  return {
    runId: run.runId,
    get messages() {
      return [...run.messages]
    },
    get signal() {
      return work.signal
    },
    callModel: async (request, options) =>
      callModel(work, request, watched(options?.onPart, fail) ?? run.onPart),
    callTool: async (call, tool) =>
      callTool(work, call, () => (typeof tool === 'function' ? { execute: tool } : tool)),
    result: () => run.result(),
  }
}

/**
 * The engine without the tool loop, for apps that keep their own logic.
 *
 * @example
 * const response = await createPipeline([pii()]).run(question, { userId }, (run) =>
 *   run.callModel({ model, messages: run.messages }))
 */
export function createPipeline(middleware: readonly Middleware[] = []): Pipeline {
  const { prepare, on } = createEngine(middleware)
  return {
    on,
    async run(input, options = {}, body) {
      const fail = (error: unknown) => run.root.child?.fail(error)
      const run: RunState = prepare(input, options, watched(options.onPart, fail))
      return execute(run, options.signal, (work) => body(toRun(work, fail)))
    },
  }
}
