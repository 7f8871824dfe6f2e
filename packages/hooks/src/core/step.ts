import { MiddlewareError } from './errors.js'
import type { EventBody, Outcome } from './events.js'
import type { Awaitable, CallProgress, NoteDetail } from './middleware.js'
import type { Channel } from './model.js'
import type { HookName, Layer } from './plan.js'
import type { RunState } from './run-state.js'

export const ignore = () => {}

export const isThenable = <T>(value: Awaitable<T>): value is PromiseLike<T> =>
  typeof (value as PromiseLike<T> | undefined)?.then === 'function'

export const abortError = () => new DOMException('The run was stopped.', 'AbortError')

export const isRefusal = (error: unknown) => error instanceof MiddlewareError && error.refusal

/** A `scope` only groups other steps, and has no events of its own. */
type Kind = 'scope' | 'model-call' | 'tool-call' | 'model' | 'tool' | 'hook'

/**
 * One piece of a run's work: a hook call, a model call, a tool call. Steps form a tree. Failing a step stops
 * the wait for it and for all inside it, aborts their signals and ends their events, so nothing else in the
 * engine has to race against an abort.
 */
export class Step {
  open = true
  failed = false
  /** The result, or the error once `failed`. */
  value: unknown
  /** Set where the outcome is more than a plain pass. */
  outcome: Outcome | undefined
  attempt: number
  progress: CallProgress | undefined
  /** This step began after its model call had released text. */
  readonly late: boolean | undefined
  /** The newest step inside this one; `sibling` leads to the older ones. */
  child: Step | undefined
  sibling: Step | undefined
  /** Rejects the promise that waits for this step. */
  reject: ((error: unknown) => void) | undefined
  seq: number | undefined
  notes: [reason: string, detail?: NoteDetail][] | undefined
  #controller: AbortController | undefined
  #unlink: (() => void) | undefined

  constructor(
    readonly run: RunState,
    readonly parent: Step | undefined,
    readonly kind: Kind,
    public before?: unknown,
    readonly layer?: Layer,
    readonly hook?: HookName,
    readonly channel?: Channel,
  ) {
    this.attempt = parent?.attempt ?? 1
    this.progress = parent?.progress
    this.late = this.progress?.released
    this.sibling = parent?.child
    if (parent) parent.child = this
  }

  /** Made on demand: an `AbortController` costs more than all the rest of a run's dispatch. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController()
    if (this.failed) this.#controller.abort(this.value)
    return this.#controller.signal
  }

  /** The second argument of a model's `stream` and a tool's `execute`. */
  get options(): { readonly signal: AbortSignal } {
    const step = this
    return {
      get signal() {
        return step.signal
      },
    }
  }

  /** Throws once this step is over, so that abandoned work goes no further. */
  check(): void {
    if (!this.open) throw this.failed ? this.value : abortError()
  }

  /** Starts a step inside this one. */
  enter(kind: Kind, before?: unknown, layer?: Layer, hook?: HookName, channel?: Channel): Step {
    this.check()
    const step = new Step(this.run, this, kind, before, layer, hook, channel)
    if (this.run.observed) step.#announce('start')
    return step
  }

  /** Fails this step when `signal` aborts. */
  follow(signal: AbortSignal | undefined): void {
    if (!signal) return
    const abort = () => this.fail(signal.reason, true)
    if (signal.aborted) abort()
    else signal.addEventListener('abort', abort)
    this.#unlink = () => signal.removeEventListener('abort', abort)
  }

  /**
   * Does this step's work, and makes a promise only if the work does.
   * `accept` checks the result, and may replace it.
   */
  perform<T, R = T>(work: () => Awaitable<T>, accept?: (value: T, step: Step) => R): R | Promise<R> {
    const finish = (value: T) => {
      this.check()
      return this.end(accept ? accept(value, this) : (value as unknown as R))
    }
    let pending: PromiseLike<T>
    try {
      this.check()
      const result = work()
      if (!isThenable(result)) return finish(result)
      pending = result
    } catch (error) {
      this.fail(error)
      throw error
    }
    const promise = new Promise<R>((resolve, reject) => {
      const fail = (error: unknown) => this.fail(error)
      this.reject = (error) => {
        // A hook may have dropped the promise that `next` gave it.
        promise.catch(ignore)
        reject(error)
      }
      pending.then((value) => {
        try {
          resolve(finish(value))
        } catch (error) {
          fail(error)
        }
      }, fail)
    })
    if (this.failed) this.reject?.(this.value)
    return promise
  }

  end<T>(value: T): T {
    for (let child = this.child; child; child = child.sibling) if (child.open) child.fail(abortError(), true)
    this.value = value
    this.#close()
    return value
  }

  fail(error: unknown, cancelled?: boolean): void {
    if (this.failed) return
    const { open, layer } = this
    let propagated = false
    this.failed = true
    this.open = false
    this.value = error
    for (let child = this.child; child; child = child.sibling) {
      propagated ||= child.failed && child.value === error
      child.fail(error, true)
    }
    this.#controller?.abort(error)
    if (!open) return
    if (error instanceof MiddlewareError && !cancelled) {
      if (!propagated) error.layer ??= layer?.middleware.name
      error.language ??= this.run.language
    }
    this.outcome = cancelled ? 'cancelled' : isRefusal(error) ? 'blocked' : 'failed'
    this.#close(propagated)
    this.reject?.(error)
  }

  #close(propagated?: boolean): void {
    this.open = false
    this.#unlink?.()
    if (this.parent?.layer) this.parent.attempt = this.attempt
    if (!this.run.observed) return
    this.#announce('end', {
      start: this.seq,
      outcome: this.outcome ?? 'passed',
      ...(this.failed ? { error: this.value, propagated } : { after: this.value }),
      reason: this.notes?.map(([reason]) => reason).join(' '),
      details: this.notes?.flatMap(([, detail]) => detail ?? []),
    })
  }

  #announce(edge: 'start' | 'end', fields?: object): void {
    const { kind, hook, channel, before, run, parent } = this
    this.seq ??= kind === 'scope' ? parent?.seq : run.seq
    if (kind === 'scope') return
    run.emit({ type: `${kind}-${edge}`, hook, channel, before, ...fields } as EventBody, this, parent)
  }
}
