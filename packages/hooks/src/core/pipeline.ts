import type { Listener } from './events.js'
import { callerOf, execute } from './lifecycle.js'
import type { Input, Message, ToolCall } from './messages.js'
import type { Awaitable, Middleware, RunResult } from './middleware.js'
import type { ModelRequest, ModelResponse, TextPart } from './model.js'
import { callModel } from './model-call.js'
import { createEngine, type PartHandler, type RunOptions, type RunPart, resultOf } from './run-state.js'
import { check, end, isThenable, type Step, signalOf } from './step.js'
import type { Tool, ToolResult } from './tool.js'
import { callTool, type ToolLookup } from './tool-call.js'
import { mask, recordResponse } from './transcript.js'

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
  /** Masks data as the stream's tool parts are masked, for anything else that the app shows. */
  mask(data: unknown): unknown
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
  const { messages } = run
  const start = messages.length
  const claimed = new Set<number>()

  /** The place of a call's result in the conversation. A call that the app made itself is added first. */
  function claimSlot(call: ToolCall): number {
    check(work)
    let slot = messages.findIndex(
      (message, index) =>
        index >= start && !claimed.has(index) && message.role === 'tool' && message.toolCallId === call.id,
    )
    if (slot < 0) {
      slot = messages.length + 1
      recordResponse(work, { text: '', toolCalls: [call] })
    }
    claimed.add(slot)
    return slot
  }

  return {
    runId: run.runId,
    get messages() {
      return [...messages]
    },
    get signal() {
      return signalOf(work)
    },
    callModel: async (request, options) =>
      callModel(work, request, watched(options?.onPart, fail) ?? run.onPart),
    callTool: async (call, tool) =>
      callTool(work, call, claimSlot(call), () => (typeof tool === 'function' ? { execute: tool } : tool)),
    mask: (data) => mask(work, data),
    result: () => resultOf(run),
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
  const [begin, on] = createEngine(middleware)
  return {
    on,
    async run(input, { onPart, ...options } = {}, body) {
      // The caller's step has one child, the run's work.
      const fail = (error: unknown) => end(caller.child as Step, error, true)
      const caller: Step = callerOf(begin(input, options, watched(onPart, fail)))
      return execute(caller, options.signal, (work) => body(toRun(work, fail)))
    },
  }
}
