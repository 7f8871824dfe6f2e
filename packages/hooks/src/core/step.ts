import { MiddlewareError } from './errors.js'
import type { EventBody, Outcome } from './events.js'
import type { Awaitable, CallProgress, NoteDetail } from './middleware.js'
import type { Channel } from './model.js'
import type { HookName, Layer } from './plan.js'
import type { RunState } from './run-state.js'

/**
 * One piece of a run's work: a hook call, a model call, a tool call. Steps form a tree. Failing a step stops
 * the wait for it and for all inside it, aborts their signals and ends their events, so nothing else in the
 * engine has to race against an abort.
 */
export interface Step {
  readonly run: RunState
  readonly parent?: Step
  /** Names the step's events. A step without one only groups others. */
  readonly type?: 'model-call' | 'tool-call' | 'model' | 'tool' | 'hook'
  readonly layer?: Layer
  readonly hook?: HookName
  readonly channel?: Channel
  before?: unknown
  done?: boolean
  failed?: boolean
  /** The result, or the error once `failed`. */
  value?: unknown
  /** Set where the outcome is more than a plain pass. */
  outcome?: Outcome
  /** The newest step inside this one; `next` leads from it to the older ones. */
  child?: Step
  next?: Step
  attempt: number
  progress?: CallProgress
  seq: number
  reason?: string
  details?: NoteDetail[]
  controller?: AbortController
  /** Rejects the promise that waits for this step. */
  reject?: (error: unknown) => void
  /** Stops following a signal. */
  release?: () => void
}

export const ignore = () => {}

export const isThenable = <T>(value: Awaitable<T>): value is PromiseLike<T> =>
  !!(value as PromiseLike<T> | undefined)?.then

/** Goes on with a value at once, or with a promise when it resolves: a synchronous hook costs no tick. */
export const andThen = <T, R>(value: T | Promise<T>, next: (value: T) => R | Promise<R>): R | Promise<R> =>
  value instanceof Promise ? value.then(next) : next(value)

const abortError = () => AbortSignal.abort().reason

export const isRefusal = (error: unknown) => error instanceof MiddlewareError && error.refusal

/** Made on demand: an `AbortController` costs more than all the rest of a run's dispatch. */
export function signalOf(step: Step): AbortSignal {
  step.controller ??= new AbortController()
  if (step.failed) step.controller.abort(step.value)
  return step.controller.signal
}

/** Throws once a step is over, so that abandoned work goes no further. */
export function check(step: Step): void {
  if (step.done) throw step.failed ? step.value : abortError()
}

function announce(step: Step, edge: string, fields?: object): void {
  const { type, hook, channel, before, parent, run } = step
  if (type) run.emit?.({ type: type + edge, hook, channel, before, ...fields } as EventBody, step, parent)
}

/** Starts a step inside `parent`. */
export function enter(
  parent: Step,
  type?: Step['type'],
  before?: unknown,
  layer?: Layer,
  hook?: HookName,
  channel?: Channel,
): Step {
  check(parent)
  const { run, attempt, progress, child: next } = parent
  const { seq } = type ? run : parent
  // Fields that every step gets later are here from the start, so that all steps have one shape.
  const step: Step = {
    run,
    parent,
    type,
    before,
    layer,
    hook,
    channel,
    attempt,
    progress,
    next,
    seq,
    done: false,
    failed: false,
    value: undefined,
    child: undefined,
    outcome: undefined,
    reject: undefined,
  }
  parent.child = step
  if (run.emit) announce(step, '-start')
  return step
}

/**
 * Ends a step with its result or, if `failed`, its error, and cancels what is still going on inside it.
 * Returns `value`.
 */
export function end<T>(step: Step, value: T, failed?: boolean, cancelled?: boolean): T {
  if (step.failed) return value
  const { done, parent, run, layer, reason, details } = step
  let propagated = false
  step.done = true
  step.failed = failed
  step.value = value
  for (let child = step.child; child; child = child.next) {
    propagated ||= !!child.failed && child.value === value
    // A failure reaches finished steps too, since their hooks may have kept their signals.
    if (failed || !child.done) cancel(child, failed ? value : undefined)
  }
  if (failed) step.controller?.abort(value)
  if (done) return value
  step.release?.()
  if (parent?.layer) parent.attempt = step.attempt
  if (failed) {
    if (!cancelled && value instanceof MiddlewareError) {
      if (!propagated) value.layer ??= layer?.middleware.name
      value.language ??= run.language
    }
    step.outcome = cancelled ? 'cancelled' : isRefusal(value) ? 'blocked' : 'failed'
    step.reject?.(value)
  }
  if (run.emit) {
    const { seq: start, outcome = 'passed' } = step
    announce(step, '-end', {
      start,
      outcome,
      reason,
      details,
      propagated,
      [failed ? 'error' : 'after']: value,
    })
  }
  return value
}

export const cancel = (step: Step, reason: unknown = abortError()) => end(step, reason, true, true)

/** Cancels a step when `signal` aborts. */
export function follow(step: Step, signal: AbortSignal): void {
  const abort = () => cancel(step, signal.reason)
  signal.addEventListener('abort', abort)
  step.release = () => signal.removeEventListener('abort', abort)
  if (signal.aborted) abort()
}

/**
 * Does a step's work, and makes a promise only if the work does.
 * `accept` checks the result, and may replace it.
 */
export function perform<T>(step: Step, work: (step: Step) => Awaitable<T>, accept?: (value: T) => T) {
  const fail = (error: unknown) => end(step, error, true)
  const finish = (value: T) => {
    check(step)
    return end(step, accept ? accept(value) : value)
  }
  try {
    check(step)
    const result = work(step)
    if (!isThenable(result)) return finish(result)
    const promise = new Promise<T>((resolve, reject) => {
      step.reject = (error) => {
        // A hook may have dropped the promise that `next` gave it.
        promise.catch(ignore)
        reject(error)
      }
      result.then((value) => {
        try {
          resolve(finish(value))
        } catch (error) {
          fail(error)
        }
      }, fail)
    })
    if (step.failed) step.reject?.(step.value)
    return promise
  } catch (error) {
    throw fail(error)
  }
}
