import type { Context, NoteDetail } from './middleware.js'
import type { Layer } from './plan.js'
import type { RunState } from './run-state.js'
import type { Step } from './step.js'

/** A hook's view of its run. All getters, so that making one for each hook call costs next to nothing. */
export class HookContext implements Context {
  readonly #step: Step
  readonly #run: RunState
  readonly #index: number

  constructor(step: Step, layer: Layer) {
    this.#step = step
    this.#run = step.run
    this.#index = layer.index
  }

  get runId() {
    return this.#run.runId
  }
  get userId() {
    return this.#run.userId
  }
  get role() {
    return this.#run.role
  }
  get question() {
    return this.#run.question
  }
  get language() {
    return this.#run.language
  }
  get metadata() {
    return this.#run.metadata
  }
  get shared() {
    return this.#run.shared
  }
  get messages() {
    return this.#run.messages
  }
  get flags() {
    return this.#run.flags
  }
  get modelCallCount() {
    return this.#run.modelCallCount
  }
  get toolCallCount() {
    return this.#run.toolCallCount
  }
  get signal() {
    return this.#step.signal
  }
  get progress() {
    return this.#step.progress
  }
  get state() {
    return this.#run.states[this.#index]
  }
  set state(state) {
    this.#run.states[this.#index] = state
  }
  // Functions from getters, so that they can be destructured.
  get flag() {
    return (name: string) => this.#run.flag(name, this.#step)
  }
  get note() {
    return (reason: string, detail?: NoteDetail) => {
      if (!this.#run.observed) return
      this.#step.notes ??= []
      this.#step.notes.push([reason, detail])
    }
  }
}
