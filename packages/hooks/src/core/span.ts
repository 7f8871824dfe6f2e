import type { EventBody, Listener, Outcome, RunEvent } from './events.js'
import type { NoteDetail } from './middleware.js'
import type { Channel } from './model.js'
import type { Step } from './step.js'

/** Names a step's events: `model-call` sends `model-call-start` and `model-call-end`. */
export type StepType = 'model-call' | 'tool-call' | 'model' | 'tool' | 'hook'

/** Sends an event, with where in the run it happened, and gives its number. */
export type Emit = (body: EventBody, place?: Pick<RunEvent, 'parent' | 'layer' | 'attempt'>) => number

/** Numbers one run's events, and hands them to its listeners. */
export function createEmitter(runId: string, listeners: () => Listener[]): Emit {
  const start = performance.now()
  let seq = 0
  const emit: Emit = (body, place) => {
    const event = { runId, seq: seq++, time: performance.now() - start, ...place, ...body } as RunEvent
    const report = (error: unknown) => {
      if (body.type !== 'listener-error') emit({ type: 'listener-error', error })
    }
    for (const listener of listeners()) {
      try {
        const returned: unknown = listener(event)
        if (returned instanceof Promise) returned.catch(report)
      } catch (error) {
        // Later, so that every listener sees events in order.
        Promise.resolve(error).then(report)
      }
    }
    return event.seq
  }
  return emit
}

type Ending = { propagated: boolean } & ({ after: unknown } | { error: unknown; outcome: Outcome })

/** A step as listeners see it: a start event, an end event, and what its hook said in between. */
export class Span {
  /** From 1: counts every `next` that the wraps around this step have repeated. */
  attempt: number
  /** Set where the outcome is more than a plain pass. */
  outcome: Outcome | undefined
  /** The number of the start event. A step that only groups others has that of the step around it. */
  readonly #seq: number
  readonly #step: Step
  readonly #parent: Span | undefined
  readonly #type: StepType | undefined
  readonly #channel: Channel | undefined
  #reason: string | undefined
  #details: NoteDetail[] | undefined

  constructor(step: Step, parent?: Span, type?: StepType, channel?: Channel) {
    this.#step = step
    this.#parent = parent
    this.#type = type
    this.#channel = channel
    this.attempt = parent?.attempt ?? 1
    this.#seq = this.#announce('start')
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
  emit(body: EventBody, parent = this.#seq): number {
    const { run, hook } = this.#step
    return (run.emit as Emit)(body, { parent, layer: hook?.id, attempt: this.attempt })
  }

  end(ending: Ending): void {
    const parent = this.#parent
    // A wrap that calls `next` again counts on from the tries that were made inside it.
    if (parent && parent.#type === 'hook') parent.attempt = this.attempt
    this.#announce('end', {
      start: this.#seq,
      outcome: this.outcome ?? 'passed',
      reason: this.#reason,
      details: this.#details,
      ...ending,
    })
  }

  #announce(edge: 'start' | 'end', fields?: object): number {
    const around = this.#parent ? this.#parent.#seq : 0
    if (!this.#type) return around
    const { hook, input } = this.#step
    const type = `${this.#type}-${edge}`
    return this.emit(
      { type, hook: hook?.name, channel: this.#channel, before: input, ...fields } as EventBody,
      around,
    )
  }
}
