import { HookContext } from './context.js'
import type { EventBody, Listener, RunEvent } from './events.js'
import { type Language, languageOf } from './language.js'
import { type Message, type ToolCall, textOf } from './messages.js'
import type { Middleware, RunInfo, RunResult } from './middleware.js'
import type { TextPart } from './model.js'
import type { Layer, Plan } from './plan.js'
import { isThenable, Step } from './step.js'

/** What a reader sees while a run is under way. Tool data is masked like the answer. */
export type RunPart =
  | TextPart
  | ({ type: 'tool-call' } & Omit<ToolCall, 'providerData'>)
  | { type: 'tool-result'; id: string; name: string; output: unknown; isError: boolean }
  | { type: 'flag'; flag: string }

/** Takes a part. The model is not read further until a promise that it returns has settled. */
export type PartHandler<Part> = (part: Part) => unknown

export interface RunOptions {
  userId?: string
  role?: string
  signal?: AbortSignal
  /** The language of `userMessage` in errors. Default: that of the question. */
  language?: Language
  /** The app's own data, for hooks to read as `ctx.metadata`. */
  metadata?: Record<string, unknown>
  /** More layers for this run alone, inside all the others. */
  middleware?: readonly Middleware[]
}

const randomDigits = () => (((Math.random() * 2 ** 30) | 0) + 2 ** 30).toString(32).slice(1)

/** All that one run knows. Runs share nothing. */
export class RunState implements RunInfo {
  readonly runId = `run_${randomDigits()}${randomDigits()}${randomDigits()}`
  readonly userId: string | undefined
  readonly role: string | undefined
  readonly question: string
  readonly metadata: Record<string, unknown>
  readonly shared = {}
  readonly states: unknown[] = []
  readonly flags: string[] = []
  readonly usage = { inputTokens: 0, outputTokens: 0 }
  /** The tool calls that the model has asked for and no one has run yet, and where their results belong. */
  readonly awaited: { id: string; index: number }[] = []
  readonly plan: Plan
  readonly root: Step
  /** Whether anyone listens. If not, no event is made. */
  readonly observed: boolean
  text = ''
  modelCallCount = 0
  toolCallCount = 0
  seq = 0
  #language: Language | undefined
  readonly #listeners: ReadonlySet<Listener>
  readonly #startedAt: number

  constructor(
    readonly messages: Message[],
    options: RunOptions,
    planFor: (run: RunInfo) => Plan,
    listeners: ReadonlySet<Listener>,
    readonly onPart: PartHandler<RunPart> | undefined,
  ) {
    const newest = messages.findLast((message) => message.role === 'user')
    this.question = newest ? textOf(newest) : ''
    this.userId = options.userId
    this.role = options.role
    this.metadata = options.metadata ?? {}
    this.#language = options.language
    this.#listeners = listeners
    this.plan = planFor(this)
    this.observed = listeners.size + this.plan.onEvent.length > 0
    this.#startedAt = this.observed ? performance.now() : 0
    this.root = new Step(this, undefined, 'scope')
    this.root.seq = 0
  }

  get language(): Language {
    this.#language ??= languageOf(this.question)
    return this.#language
  }

  result(): RunResult {
    const { runId, text, messages, flags, usage } = this
    return { runId, text, messages: [...messages], flags: [...flags], usage: { ...usage } }
  }

  flag(flag: string, step: Step): void {
    if (step.open && step.layer) step.outcome = 'flagged'
    if (this.flags.includes(flag)) return
    this.flags.push(flag)
    if (this.observed) this.emit({ type: 'flag', flag }, step, step)
    this.onPart?.({ type: 'flag', flag })
  }

  /** Sends an event about `step` to every listener. Callers check `observed` first. */
  emit(body: EventBody, step?: Step, parent?: Step): void {
    const event = body as RunEvent
    event.runId = this.runId
    event.seq = this.seq++
    event.time = performance.now() - this.#startedAt
    event.parent = parent?.seq
    event.layer ??= step?.layer?.id
    event.attempt = step?.attempt
    // Reported after the event has reached everyone, so that all see events in order.
    const errors: [unknown, Layer?][] = []
    const report = (error: unknown, layer?: Layer) => {
      if (body.type !== 'listener-error')
        this.emit({ type: 'listener-error', error, layer: layer?.id } as EventBody)
    }
    const tell = (listen: Listener, layer?: Layer) => {
      try {
        const result: unknown = listen(event)
        if (isThenable(result)) result.then(undefined, (error) => report(error, layer))
      } catch (error) {
        errors.push([error, layer])
      }
    }
    for (const layer of this.plan.onEvent) {
      tell(() => layer.middleware.onEvent?.(event, new HookContext(this.root, layer)), layer)
    }
    for (const listener of this.#listeners) tell(listener)
    for (const failure of errors) report(...failure)
  }
}
