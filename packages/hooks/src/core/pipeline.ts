import type { ModelCallOptions } from './answer.js'
import { type Awaitable, isThenable } from './async.js'
import { createEngine } from './engine.js'
import type { Listener } from './events.js'
import { execute } from './lifecycle.js'
import type { Input, Message, ToolCall } from './messages.js'
import type { Context, Middleware, RunResult } from './middleware.js'
import type { ModelRequest, ModelResponse } from './model.js'
import { askModel } from './output.js'
import { type PartHandler, type RunOptions, type RunPart, resultOf } from './run-state.js'
import { refuseUncheckableSchema, type Schema } from './schema.js'
import type { Step } from './step.js'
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
  /** The layers' `ctx.shared`. */
  readonly shared: Context['shared']
  /** Calls a model through the stack. `onPart` gets the text and reasoning that the filters release. */
  callModel(request: ModelRequest, options?: ModelCallOptions): Promise<ModelResponse>
  /**
   * Calls a tool through the stack: a function, a tool whose schema is checked first, or `find`, which picks
   * the tool by the name that the hooks leave the call with. With `resumes`, the
   * call is one of the input's last response, and its result takes the place of the one that the input has.
   */
  callTool(
    call: ToolCall,
    tool: Tool['execute'] | ReturnType<ToolLookup> | { find: ToolLookup },
    options?: { resumes?: boolean },
  ): Promise<ToolResult>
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

const checkedSchemas = new WeakSet<Schema>()

/** An agent checks its tools as it is made. A pipeline first sees one when it is called. */
function checkSchemaOnce(toolName: string, schema: Schema | undefined): void {
  if (typeof schema !== 'object' || !schema || checkedSchemas.has(schema)) return
  refuseUncheckableSchema(`Tool "${toolName}"`, schema)
  checkedSchemas.add(schema)
}

function toRun(work: Step, fail: (error: unknown) => void): Run {
  const { run } = work
  const { messages } = run
  const start = messages.length
  const startOfResults = messages.findLastIndex(({ role }) => role !== 'tool') + 1
  const claimed = new Set<number>()

  /** The place of a call's result in the conversation. A call that the app made itself is added first. */
  function claimSlot(call: ToolCall, from: number): number {
    work.throwIfOver()
    let slot = messages.findIndex(
      (message, index) =>
        index >= from && !claimed.has(index) && message.role === 'tool' && message.toolCallId === call.id,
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
    shared: run.shared as Context['shared'],
    get messages() {
      return [...messages]
    },
    get signal() {
      return work.signal
    },
    callModel: async (request, options) =>
      askModel(work, request, { ...options, onPart: watched(options?.onPart, fail) ?? run.onPart }),
    async callTool(call, tool, options) {
      const slot = claimSlot(call, options?.resumes ? startOfResults : start)
      return callTool(work, call, slot, (name) => {
        if (typeof tool === 'function') return { execute: tool }
        const found = tool && 'find' in tool ? tool.find(name) : tool
        if (found) checkSchemaOnce(name, found.inputSchema)
        return found
      })
    },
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
  const { begin, on } = createEngine(middleware)
  return {
    on,
    async run<T>(
      input: Input,
      { onPart, ...options }: PipelineRunOptions = {},
      body: (run: Run) => Awaitable<T>,
    ) {
      // The caller's one child is the run's work.
      const fail = (error: unknown) => void caller.lastChild?.fail(error)
      const caller: Step = begin(input, options, watched(onPart, fail))
      await execute(caller, options.signal, (work) => body(toRun(work, fail)))
      return caller.lastChild?.result as T
    },
  }
}
