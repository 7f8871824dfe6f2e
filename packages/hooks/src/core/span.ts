import type { EventBody, Listener, Outcome, RunEvent } from './events.js'
import type { NoteDetail } from './middleware.js'
import type { Channel } from './model.js'
import type { Step } from './step.js'

/** Names a step's events: `model-call` sends `model-call-start` and `model-call-end`. */
export type StepType = 'model-call' | 'tool-call' | 'model' | 'tool' | 'hook'

/** Where in the run an event happened. */
type Place = Pick<RunEvent, 'parent' | 'layer' | 'attempt'>

/** Numbers one run's events, and hands them to its listeners. */
export class Emitter {
  /** The number of the next event. */
  seq = 0
  readonly #runId: string
  readonly #listeners: () => Listener[]
  readonly #start = performance.now()

  constructor(runId: string, listeners: () => Listener[]) {
    this.#runId = runId
    this.#listeners = listeners
  }

  emit(body: EventBody, place?: Place): void {
    const time = performance.now() - this.#start
    const event = { runId: this.#runId, seq: this.seq++, time, ...place, ...body } as RunEvent
    const report = (error: unknown) => {
      if (body.type !== 'listener-error') this.emit({ type: 'listener-error', error })
    }
    for (const listener of this.#listeners()) {
      try {
        const returned: unknown = listener(event)
        if (returned instanceof Promise) returned.catch(report)
      } catch (error) {
        // Later, so that every listener sees events in order.
        Promise.resolve(error).then(report)
      }
    }
  }
}

type Ending = { propagated: boolean } & ({ after: unknown } | { error: unknown; outcome: Outcome })

/** A step as listeners see it: a start event, an end event, and what its hook said in between. */
export class Span {
  /** The number of the start event. A step that only groups others has that of the step around it. */
  readonly seq: number
  /** From 1: counts every `next` that the wraps around this step have repeated. */
  attempt: number
  /** Set where the outcome is more than a plain pass. */
  outcome: Outcome | undefined
  readonly #step: Step
  readonly #parent: Span | undefined
  readonly #isInHook: boolean
  readonly #type: StepType | undefined
  readonly #channel: Channel | undefined
  #reason: string | undefined
  #details: NoteDetail[] | undefined

  constructor(step: Step, parent?: Span, type?: StepType, channel?: Channel) {
    this.#step = step
    this.#parent = parent
    this.#isInHook = !!parent && parent.#type === 'hook'
    this.#type = type
    this.#channel = channel
    this.seq = (type ? step.run.emitter?.seq : parent?.seq) ?? 0
    this.attempt = parent?.attempt ?? 1
    this.#announce('start')
  }

  /** Sets the outcome, unless the step has one already. */
  mark(outcome: Outcome): void {
    this.outcome ??= outcome
  }

  note(reason: string, detail?: NoteDetail): void {
    this.#reason = this.#reason ? `${this.#reason} ${reason}` : reason
    if (detail) this.#details = [...(this.#details ?? []), detail]
  }

  /** Sends an event that happens inside this step, such as a chunk or a flag. */
  emit(body: EventBody, parent = this.seq): void {
    const { run, layer } = this.#step
    run.emitter?.emit(body, { parent, layer: layer?.id, attempt: this.attempt })
  }

  end(ending: Ending): void {
    const parent = this.#parent
    // A wrap that calls `next` again counts on from the tries that were made inside it.
    if (parent && this.#isInHook) parent.attempt = this.attempt
    const outcome = this.outcome ?? 'passed'
    this.#announce('end', {
      start: this.seq,
      outcome,
      reason: this.#reason,
      details: this.#details,
      ...ending,
    })
  }

  #announce(edge: 'start' | 'end', fields?: object): void {
    if (!this.#type) return
    const { hook, input } = this.#step
    const body = { type: `${this.#type}-${edge}`, hook, channel: this.#channel, before: input, ...fields }
    this.emit(body as EventBody, this.#parent?.seq)
  }
}
