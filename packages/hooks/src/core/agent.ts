import { MiddlewareError, optionError, refuseUnknown } from './errors.js'
import type { Listener } from './events.js'
import { callerOf, execute } from './lifecycle.js'
import type { Input, Message } from './messages.js'
import type { Middleware, RunResult } from './middleware.js'
import type { Model, ModelSettings } from './model.js'
import { callModel } from './model-call.js'
import { partStream } from './part-stream.js'
import { createEngine, type RunOptions, type RunPart, resultOf } from './run-state.js'
import { cancel, type Step } from './step.js'
import { describeTools, type Tool } from './tool.js'
import { callTool } from './tool-call.js'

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

export type StreamPart = RunPart | { type: 'finish'; result: RunResult }

export interface Agent {
  /** Answers a question. Rejects with the error that ended the run, or with the signal's reason. */
  run(input: Input, options?: RunOptions): Promise<RunResult>
  /** Answers part by part. The run starts at the first read; `break` aborts it. Throws on failure. */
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
  maxSteps = 20,
  settings,
  ...rest
}: AgentOptions): Agent {
  refuseUnknown('createAgent', rest)
  if (!model?.stream)
    throw optionError('createAgent', 'model must have a stream. An AI SDK model needs fromAiSdk().')
  if (!(maxSteps > 0)) throw optionError('createAgent', 'maxSteps must be 1 or more.')
  const [begin, on] = createEngine(middleware)
  const described = describeTools(tools)
  const prompt: Message[] = system ? [{ role: 'system', content: system }] : []
  const lookup = (name: string) => Object.hasOwn(tools, name) && tools[name]

  async function loop(work: Step): Promise<RunResult> {
    const { run } = work
    for (let steps = 1; ; steps++) {
      const request = { ...settings, model, messages: [...prompt, ...run.messages], tools: described }
      const { toolCalls } = await callModel(work, request, run.onPart)
      if (!toolCalls.length) return resultOf(run)
      if (steps >= maxSteps)
        throw new MiddlewareError(`No answer after maxSteps (${maxSteps}).`, { code: 'max_steps' })
      const first = run.messages.length - toolCalls.length
      const calls = toolCalls.map(async (call, index) => callTool(work, call, first + index, lookup))
      // Every call settles before one's failure ends the run, so that an order that was placed is on record.
      await Promise.allSettled(calls)
      await Promise.all(calls)
    }
  }

  return {
    on,
    run: async (input, options = {}) => execute(callerOf(begin(input, options)), options.signal, loop),
    stream: (input, options = {}) =>
      partStream<StreamPart>((push) => {
        const caller = callerOf(begin(input, options, push))
        const done = execute(caller, options.signal, loop).then(
          (result): StreamPart => ({ type: 'finish', result }),
        )
        return { done, stop: () => cancel(caller) }
      }, options.signal),
  }
}
