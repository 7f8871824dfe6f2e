import { HookContext } from './context.js'
import { hookError, optionError, refuseUnknown } from './errors.js'
import type { EventBody, Listener, RunEvent } from './events.js'
import { type Language, languageOf } from './language.js'
import { type Input, type ToolCall, textOf, toMessages } from './messages.js'
import type { Middleware, RunInfo, RunResult } from './middleware.js'
import type { TextPart, Usage } from './model.js'
import { type Plan, toLayers, toPlan } from './plan.js'
import { isThenable, type Step } from './step.js'

/** What a reader sees while a run is under way. Tool data is masked like the answer. */
export type RunPart =
  | TextPart
  | ({ type: 'tool-call' } & Pick<ToolCall, 'id' | 'name' | 'input'>)
  | { type: 'tool-result'; id: string; name: string; output: unknown; isError: boolean }
  | { type: 'flag'; flag: string }

/** Takes a part. The model is not read further until a promise that it returns has settled. */
export type PartHandler<Part> = (part: Part) => unknown

export interface RunOptions {
  userId?: string | undefined
  role?: string | undefined
  signal?: AbortSignal | undefined
  /** The language of `userMessage` in errors. Default: that of the question. */
  language?: Language | undefined
  /** The app's own data, for hooks to read as `ctx.metadata`. */
  metadata?: Record<string, unknown> | undefined
  /** More layers for this run alone, inside all the others. */
  middleware?: readonly Middleware[] | undefined
}

/** All that one run knows. Runs share nothing. */
export interface RunState extends RunInfo, Omit<RunResult, 'runId' | 'text'> {
  /** One for each model call. */
  readonly answers: { text: string }[]
  readonly shared: Record<string, unknown>
  /** Each layer's `ctx.state`, by its index. */
  readonly states: unknown[]
  readonly usage: Usage
  readonly onPart?: PartHandler<RunPart>
  plan: Plan
  modelCallCount: number
  toolCallCount: number
  /** The number of the next event. */
  seq: number
  /** Sends an event about `step`. Absent when no one listens, so that no event is even made. */
  emit?(body: EventBody, step?: Step, parent?: Step): void
}

export const resultOf = ({ runId, answers, messages, flags, usage }: RunState): RunResult => ({
  runId,
  text: answers.reduce((text, answer) => text + answer.text, ''),
  messages: [...messages],
  flags,
  usage,
})

/** Six letters and digits. `crypto.randomUUID` is missing on plain http:// pages. */
const randomDigits = () => (((1 + Math.random()) * 2 ** 29) | 0).toString(32)

function emitter(run: RunState, listeners: Set<Listener>): RunState['emit'] {
  const start = performance.now()
  const observers = run.plan('onEvent').map((layer): Listener => {
    const ctx = new HookContext({ run, layer } as Step)
    return (event) => layer.middleware.onEvent?.(event, ctx)
  })
  return (body, step, parent = step) => {
    const event = {
      runId: run.runId,
      seq: run.seq++,
      time: performance.now() - start,
      parent: parent?.seq,
      layer: step?.layer?.id,
      attempt: step?.attempt,
      ...body,
    } as RunEvent
    const report = (error: unknown) =>
      body.type !== 'listener-error' && run.emit?.({ type: 'listener-error', error })
    for (const listener of [...observers, ...listeners]) {
      try {
        ;(listener(event) as Promise<void> | undefined)?.catch?.(report)
      } catch (error) {
        // Later, so that every listener sees events in order.
        Promise.resolve(error).then(report)
      }
    }
  }
}

/** A promise would pass for a yes, or for the state. */
function askAtOnce(middleware: Middleware, hook: 'when' | 'state', run: RunState): unknown {
  const answer = middleware[hook]?.(run)
  if (isThenable(answer)) throw hookError(middleware.name, `${hook} must not be async.`)
  return answer
}

/** What an agent and a pipeline share: a stack, its listeners, and a way to begin a run on it. */
export function createEngine(stack: readonly Middleware[]) {
  const whole = toPlan(toLayers(stack))
  const listeners = new Set<Listener>()

  function begin(input: Input, options: RunOptions, onPart?: PartHandler<RunPart>): RunState {
    const { userId, role, language, metadata = {}, middleware, signal: _, ...rest } = options
    refuseUnknown('run', rest)
    if (Object(userId) === userId) throw optionError('run', 'userId must be a string.')
    const messages = toMessages(input)
    const newest = messages.findLast((message) => message.role === 'user')
    const question = newest ? textOf(newest) : ''
    const run: RunState = {
      runId: `run_${randomDigits()}${randomDigits()}${randomDigits()}`,
      userId,
      role,
      question,
      language: language ?? languageOf(question),
      metadata,
      messages,
      answers: [],
      flags: [],
      usage: { inputTokens: 0, outputTokens: 0 },
      shared: {},
      states: [],
      modelCallCount: 0,
      toolCallCount: 0,
      seq: 0,
      onPart,
      plan: whole,
    }
    const all = middleware ? toLayers([...stack, ...middleware]) : whole()
    const layers = all.filter(({ middleware }) => !middleware.when || askAtOnce(middleware, 'when', run))
    if (middleware || layers.length < all.length) run.plan = toPlan(layers)
    for (const { index, middleware } of run.plan('state'))
      run.states[index] = askAtOnce(middleware, 'state', run)
    if (listeners.size || run.plan('onEvent').length) run.emit = emitter(run, listeners)
    return run
  }

  function on(listener: Listener): () => void {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }

  return [begin, on] as const
}
