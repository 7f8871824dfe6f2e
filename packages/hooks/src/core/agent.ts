import { MiddlewareError, optionError } from './errors.js'
import type { Listener } from './events.js'
import { execute } from './lifecycle.js'
import type { Input, Message } from './messages.js'
import type { Middleware, RunResult } from './middleware.js'
import type { Model, ModelSettings } from './model.js'
import { callModel } from './model-call.js'
import { partStream } from './part-stream.js'
import { createEngine } from './pipeline.js'
import type { RunOptions, RunPart } from './run-state.js'
import { abortError, type Step } from './step.js'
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
export function createAgent(options: AgentOptions): Agent {
  const { model, tools = {}, system, middleware = [], maxSteps = 20, settings } = options
  if (!model?.stream) throw optionError('createAgent', 'model must be { id, stream }.')
  if (!(maxSteps >= 1)) throw optionError('createAgent', 'maxSteps must be 1 or more.')
  const { prepare, on } = createEngine(middleware)
  const described = describeTools(tools)
  const prompt: Message[] = system ? [{ role: 'system', content: system }] : []
  const lookup = (name: string) => (Object.hasOwn(tools, name) ? tools[name] : undefined)

  async function loop(work: Step): Promise<RunResult> {
    const { run } = work
    for (let steps = 1; ; steps++) {
      const request = { ...settings, model, messages: prompt.concat(run.messages), tools: described }
      const { toolCalls } = await callModel(work, request, run.onPart)
      if (!toolCalls.length) return run.result()
      if (steps >= maxSteps) {
        throw new MiddlewareError(`The model still calls tools after maxSteps (${maxSteps}).`, {
          code: 'max_steps',
        })
      }
      // Every call settles before one's failure ends the run, so that an order that was placed is on record.
      for (const call of await Promise.allSettled(
        toolCalls.map(async (call) => callTool(work, call, lookup)),
      )) {
        if (call.status === 'rejected') throw call.reason
      }
    }
  }

  return {
    on,
    run: async (input, runOptions = {}) => execute(prepare(input, runOptions), runOptions.signal, loop),
    stream: (input, runOptions = {}) =>
      partStream<StreamPart>((push) => {
        const run = prepare(input, runOptions, push)
        return {
          done: execute(run, runOptions.signal, loop).then((result) => ({ type: 'finish', result })),
          stop: () => run.root.fail(abortError(), true),
        }
      }, runOptions.signal),
  }
}
