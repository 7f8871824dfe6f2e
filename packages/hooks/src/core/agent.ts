import { createEngine } from './engine.js'
import { optionError, refuseUnknown } from './errors.js'
import type { Listener } from './events.js'
import { execute } from './lifecycle.js'
import type { Input, Message } from './messages.js'
import type { Middleware, ObjectResult, RunResult } from './middleware.js'
import type { Model, ModelSettings } from './model.js'
import { askModel } from './output.js'
import { partStream } from './part-stream.js'
import type { RunOptions, RunPart } from './run-state.js'
import type { Schema } from './schema.js'
import { checkSettings, settingsAt } from './settings.js'
import type { Step } from './step.js'
import { describeTools, type Tool } from './tool.js'
import { callTool } from './tool-call.js'
import { MAX_STEPS, runToolLoop } from './tool-loop.js'

export interface AgentOptions {
  model: Model
  tools?: Record<string, Tool>
  /** The system prompt. It goes to the model, and never into the result's `messages`. */
  system?: string
  /** The stack, outermost first. */
  middleware?: readonly Middleware[]
  /** The most model calls in one run's tool loop. Default: 20. */
  maxSteps?: number
  /** Added to every request. */
  settings?: ModelSettings
}

export type StreamPart<Result = RunResult> = RunPart | { type: 'finish'; result: Result }

type OptionsWithOutput<Output> = RunOptions<Output> & { output: Schema<Output> }

export interface Agent {
  /** Answers a question. Rejects with the error that ended the run, or with the signal's reason. */
  run<Output>(input: Input, options: OptionsWithOutput<Output>): Promise<ObjectResult<Output>>
  run(input: Input, options?: RunOptions): Promise<RunResult>
  /** Answers part by part. The run starts at the first read; `break` aborts it. Throws on failure. */
  stream<Output>(
    input: Input,
    options: OptionsWithOutput<Output>,
  ): AsyncIterableIterator<StreamPart<ObjectResult<Output>>>
  stream(input: Input, options?: RunOptions): AsyncIterableIterator<StreamPart>
  /** Listens to the events of runs that start from now on. Returns a function that stops it. */
  on(listener: Listener): () => void
}

/**
 * A model, its tools and a stack of middleware. One agent serves any number of concurrent runs.
 *
 * @example
 * const agent = createAgent({ model, middleware: [rateLimit(), pii()] })
 * const { text } = await agent.run('平安银行今天怎么样？', { userId })
 */
export function createAgent({
  model,
  tools = {},
  system,
  middleware = [],
  maxSteps = MAX_STEPS,
  settings = {},
  ...rest
}: AgentOptions): Agent {
  refuseUnknown('createAgent', rest)
  if (!model?.stream)
    throw optionError('createAgent', 'model must have a stream. An AI SDK model needs fromAiSdk().')
  if (!(maxSteps > 0)) throw optionError('createAgent', 'maxSteps must be 1 or more.')
  checkSettings('createAgent', settings)
  const { begin, on } = createEngine(middleware)
  const described = describeTools(tools)
  const prompt: Message[] = system ? [{ role: 'system', content: system }] : []
  const lookup = (name: string) => Object.hasOwn(tools, name) && tools[name]

  function answer(work: Step) {
    const { run } = work
    return runToolLoop({
      maxSteps,
      ask(step) {
        const messages = prompt.concat(run.messages)
        // The keys that `cache` has stored depend on the order of these fields.
        const request = { ...settingsAt(step, settings), model, messages, tools: described }
        return askModel(work, request, { onPart: run.onPart })
      },
      async dispatch(call, { index, count }) {
        await callTool(work, call, run.messages.length - count + index, lookup)
      },
    })
  }

  // Not an async function, which would wrap the run's promise in a second one.
  function run(input: Input, options: RunOptions = {}): Promise<RunResult> {
    try {
      return execute(begin(input, options), options.signal, answer)
    } catch (error) {
      return Promise.reject(error)
    }
  }

  const stream = (input: Input, options: RunOptions = {}) =>
    partStream<StreamPart>((push) => {
      const caller = begin(input, options, push)
      const done = execute(caller, options.signal, answer)
      return { done: done.then((result) => ({ type: 'finish', result })), stop: () => caller.cancel() }
    }, options.signal)

  return { run, stream, on } as Agent
}
