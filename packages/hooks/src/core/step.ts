import { type Awaitable, ignore, isThenable } from './async.js'
import { isRefusal, MiddlewareError } from './errors.js'
import type { Context } from './middleware.js'
import type { Channel } from './model.js'
import type { Hook } from './plan.js'
import type { RunState } from './run-state.js'
import { Span, type StepType } from './span.js'

export interface Failure {
  error: unknown
  /** `blocked` is a layer's refusal. `cancelled` means that the step was stopped from outside. */
  outcome: 'failed' | 'blocked' | 'cancelled'
}

/** Checks what a step's work gave, and returns the value to go on with. */
export type Accept<T> = (value: T, step: Step) => T

const abortError = () => AbortSignal.abort().reason

/**
 * One piece of a run's work: a hook call, a model call, a tool call. Steps form a tree. Failing a step stops
 * the wait for it and for all inside it, aborts their signals and ends their events, so nothing else in the
 * engine has to race against an abort.
 */
export class Step {
  readonly run: RunState
  /** The value that the step's hook, model or tool was given. */
  input: unknown
  /** For a hook call: whose hook, and which. */
  readonly hook: Hook | undefined
  /** What hooks may know of the model call or tool call that this step is part of. */
  call: Partial<Pick<Context, 'progress' | 'checkEdit'>> | undefined
  /** What listeners are told of this step. Absent when no one listens. */
  span: Span | undefined
  isOver = false
  result: unknown
  /** A step that succeeded gets one too if a step around it fails later: its hook may have kept its signal. */
  failure: Failure | undefined
  /** The newest step inside this one. */
  lastChild: Step | undefined
  /** Told when the step fails. It rejects the promise that waits for the step. */
  onFailure: ((error: unknown) => void) | undefined
  #olderSibling: Step | undefined
  #promise: Promise<unknown> | undefined
  #controller: AbortController | undefined
  #unfollow: (() => void) | undefined

  private constructor(run: RunState, hook: Hook | undefined) {
    this.run = run
    this.hook = hook
  }

  /** A step that is inside no other. */
  static root(run: RunState, hook?: Hook): Step {
    const step = new Step(run, hook)
    if (run.emit) step.span = new Span(step)
    return step
  }

  /** Made on demand: an `AbortController` costs more than all the rest of a run's dispatch. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController()
    if (this.failure) this.#controller.abort(this.failure.error)
    return this.#controller.signal
  }

  /** Starts a step inside this one. Without a `type` it only groups others, and sends no events. */
  enter(type?: StepType, input?: unknown, hook?: Hook, channel?: Channel): Step {
    this.throwIfOver()
    const step = new Step(this.run, hook)
    step.input = input
    step.call = this.call
    step.#olderSibling = this.lastChild
    this.lastChild = step
    if (this.span) step.span = new Span(step, this.span, type, channel)
    return step
  }

  /** Throws once the step is over, so that abandoned work goes no further. */
  throwIfOver(): void {
    if (this.isOver) throw this.failure ? this.failure.error : abortError()
  }

  /** Cancels the step when `signal` aborts. */
  follow(signal: AbortSignal): void {
    const abort = () => this.cancel(signal.reason)
    const unfollow = () => signal.removeEventListener('abort', abort)
    signal.addEventListener('abort', abort)
    this.#unfollow = unfollow
    if (signal.aborted) abort()
  }

  /** Does the step's work and ends the step with what comes of it. Makes a promise only if the work does. */
  perform<T>(work: (step: Step) => Awaitable<T>, accept?: Accept<T>): T | Promise<T> {
    try {
      this.throwIfOver()
      const result = work(this)
      return isThenable(result) ? this.#waitFor(result, accept) : this.#finish(result, accept)
    } catch (error) {
      throw this.fail(error)
    }
  }

  /** Ends the step well, and cancels whatever is still going on inside it. */
  succeed(result?: unknown): void {
    if (this.isOver) return
    this.isOver = true
    this.result = result
    for (let child = this.lastChild; child; child = child.#olderSibling) if (!child.isOver) child.cancel()
    this.#unfollow?.()
    this.span?.end({ after: result, propagated: false })
  }

  /** Ends the step with an error of its own work. Returns the error, for the caller to throw. */
  fail(error: unknown): unknown {
    this.#stop({ error, outcome: isRefusal(error) ? 'blocked' : 'failed' })
    return error
  }

  /** Stops the step from outside. */
  cancel(reason: unknown = abortError()): void {
    this.#stop({ error: reason, outcome: 'cancelled' })
  }

  #finish<T>(result: T, accept: Accept<T> | undefined): T {
    this.throwIfOver()
    const accepted = accept ? accept(result, this) : result
    this.succeed(accepted)
    return accepted
  }

  /** A promise of the step's own, since a step that is cancelled stops waiting for its work. */
  #waitFor<T>(pending: PromiseLike<T>, accept: Accept<T> | undefined): Promise<T> {
    const promise = new Promise<T>((resolve, reject) => {
      this.onFailure = reject
      pending.then(
        (result) => {
          try {
            resolve(this.#finish(result, accept))
          } catch (error) {
            this.fail(error)
          }
        },
        (error) => void this.fail(error),
      )
    })
    this.#promise = promise
    if (this.failure) this.#reject(this.failure.error)
    return promise
  }

  #reject(error: unknown): void {
    // A hook may have dropped the promise that `next` gave it.
    this.#promise?.catch(ignore)
    this.onFailure?.(error)
  }

  #stop(failure: Failure): void {
    if (this.failure) return
    const { error, outcome } = failure
    const wasOver = this.isOver
    let propagated = false
    this.isOver = true
    this.failure = failure
    for (let child = this.lastChild; child; child = child.#olderSibling) {
      propagated ||= !!child.failure && child.failure.error === error
      child.cancel(error)
    }
    this.#controller?.abort(error)
    if (wasOver) return
    this.#unfollow?.()
    if (outcome !== 'cancelled' && error instanceof MiddlewareError) {
      if (!propagated) error.layer ??= this.hook?.middleware.name
      error.language ??= this.run.language
    }
    this.#reject(error)
    this.span?.end({ error, outcome, propagated })
  }
}
