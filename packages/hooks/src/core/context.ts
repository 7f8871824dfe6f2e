import type { Context, NoteDetail } from './middleware.js'
import type { Layer } from './plan.js'
import type { Step } from './step.js'

/** The second argument of a model's `stream` and a tool's `execute`. */
export class CallOptions {
  declare readonly signal: AbortSignal
  readonly runId: string
  readonly #step: Step

  // An own property, so that a spread keeps it. One getter serves all: V8 puts each new getter in the old
  // generation, from where it would keep a finished run alive until a full collection.
  static readonly #signal = {
    enumerable: true,
    get(this: CallOptions) {
      return this.#step.signal
    },
  }

  constructor(step: Step) {
    this.#step = step
    this.runId = step.run.runId
    Object.defineProperty(this, 'signal', CallOptions.#signal)
  }
}

export function raiseFlag(step: Step, flag: string): void {
  const { run } = step
  if (step.layer && step.span) step.span.outcome = 'flagged'
  if (run.flags.includes(flag)) return
  run.flags.push(flag)
  if (step.span) step.span.emit({ type: 'flag', flag })
  else run.emitter?.emit({ type: 'flag', flag }, { layer: step.layer?.id })
  run.onPart?.({ type: 'flag', flag })
}

/** A hook's view of its run. All getters, so that making one for each hook call costs next to nothing. */
export class HookContext implements Context {
  readonly #step: Step

  constructor(step: Step) {
    this.#step = step
  }

  get runId() {
    return this.#step.run.runId
  }
  get parentRunId() {
    return this.#step.run.parentRunId
  }
  get userId() {
    return this.#step.run.userId
  }
  get role() {
    return this.#step.run.role
  }
  get question() {
    return this.#step.run.question
  }
  get language() {
    return this.#step.run.language
  }
  get metadata() {
    return this.#step.run.metadata
  }
  get context() {
    return this.#step.run.context
  }
  get tools() {
    return this.#step.run.offeredTools?.map(({ name }) => name) ?? []
  }
  get shared() {
    return this.#step.run.shared
  }
  get messages() {
    return this.#step.run.messages
  }
  get flags() {
    return this.#step.run.flags
  }
  get notes() {
    return this.#step.run.notes
  }
  get modelCallCount() {
    return this.#step.run.modelCallCount
  }
  get toolCallCount() {
    return this.#step.run.toolCallCount
  }
  get progress() {
    return this.#step.progress
  }
  get signal() {
    return this.#step.signal
  }
  get state() {
    return this.#step.run.states[(this.#step.layer as Layer).index]
  }
  set state(state) {
    this.#step.run.states[(this.#step.layer as Layer).index] = state
  }
  // Functions from getters, so that they can be destructured.
  get flag() {
    return (name: string) => raiseFlag(this.#step, name)
  }
  get note() {
    return (reason: string, detail?: NoteDetail) => {
      const { run, span, layer, hook = 'onEvent', input } = this.#step
      span?.note(reason, detail)
      if (detail && run.plan.hasWitness)
        run.notes.push({ layer: (layer as Layer).id, hook, detail, before: input })
    }
  }
  get checkEdit() {
    return async (input: unknown) => this.#step.run.editChecks?.get(this.#step.input)?.(input)
  }
}
