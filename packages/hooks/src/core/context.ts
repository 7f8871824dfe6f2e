import type { Context, NoteDetail } from './middleware.js'
import type { Hook } from './plan.js'
import type { Step } from './step.js'
import type { ToolOptions } from './tool.js'

/**
 * The second argument of a model's `stream` and a tool's `execute`, whose signal is made when it is first read.
 * A spread would lose a class's getter, and an object's own getter is slow to make.
 */
export function callOptions(step: Step, asker?: Omit<ToolOptions, 'signal'>): ToolOptions {
  const options = { signal: undefined, runId: step.run.runId, ...asker }
  return new Proxy(options as object, {
    get: (fields, key) => (key === 'signal' ? step.signal : Reflect.get(fields, key)),
  }) as ToolOptions
}

export function raiseFlag(step: Step, flag: string): void {
  const { run, hook, span } = step
  if (hook && span) span.outcome = 'flagged'
  if (run.flags.includes(flag)) return
  run.flags.push(flag)
  span?.emit({ type: 'flag', flag })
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
    return this.#step.run.tools.map(({ name }) => name)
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
    return this.#step.call?.progress
  }
  get signal() {
    return this.#step.signal
  }
  get state() {
    return this.#step.run.states[(this.#step.hook as Hook).index]
  }
  set state(state) {
    this.#step.run.states[(this.#step.hook as Hook).index] = state
  }
  // Functions from getters, so that they can be destructured.
  get flag() {
    return (name: string) => raiseFlag(this.#step, name)
  }
  get note() {
    return (reason: string, detail?: NoteDetail) => {
      const { run, span, hook, input } = this.#step
      span?.note(reason, detail)
      if (hook && detail && run.plan.hasWitness)
        run.notes.push({ layer: hook.id, hook: hook.name, detail, before: input })
    }
  }
  get checkEdit() {
    return async (input: unknown) => this.#step.call?.checkEdit?.(input)
  }
}
