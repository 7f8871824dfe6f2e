import { type Awaitable, andThen } from './async.js'
import { callHook, callHooks, keepInput } from './hooks.js'
import type { RunOutcome } from './middleware.js'
import { type RunState, resultOf } from './run-state.js'
import { Span } from './span.js'
import { Step } from './step.js'

/** After an abort, each cleanup hook is given this long before the run stops waiting for it. */
const CLEANUP_GRACE_MS = 100

/** One run from start to end: every `beforeAgent`, the work, then cleanup exactly once. */
export class Lifecycle {
  /** Holds the cleanup hooks, which outlive a failure or an abort. */
  readonly #root: Step
  /** Stands for the caller's wish: cancelling it stops the run. */
  readonly #caller: Step
  readonly #work: Step
  #passedBeforeAgent = false

  constructor(run: RunState) {
    this.#root = new Step(run)
    if (run.emitter) this.#root.span = new Span(this.#root)
    this.#caller = this.#root.enter()
    this.#work = this.#caller.enter()
  }

  stop(): void {
    this.#caller.cancel()
  }

  fail(error: unknown): void {
    this.#work.fail(error)
  }

  async execute<T>(signal: AbortSignal | undefined, body: (work: Step) => Awaitable<T>): Promise<T> {
    const work = this.#work
    const { run } = work
    run.emitter?.emit({
      type: 'run-start',
      before: [...run.messages],
      shared: run.shared,
      parentRunId: run.parentRunId,
      userId: run.userId,
      role: run.role,
      layers: run.plan.layers.map(({ id, middleware }) => ({ id, name: middleware.name })),
    })
    if (signal) this.#caller.follow(signal)
    try {
      await work.perform(() =>
        andThen(callHooks(work, 'beforeAgent', undefined as never, keepInput), () => {
          work.throwIfOver()
          this.#passedBeforeAgent = true
          return body(work) as T
        }),
      )
    } catch {
      // The step has kept the error. It is thrown after the cleanup.
    }

    const { failure } = work
    const error = failure?.error
    const status = failure?.outcome === 'blocked' ? 'refused' : (failure?.outcome ?? 'success')
    const outcome = Object.assign(resultOf(run), { status, error }) as RunOutcome
    if (failure && status !== 'cancelled') await this.#cleanUp('onError', error)
    const cleaning = this.#cleanUp('afterAgent', outcome)
    if (cleaning) await cleaning
    this.#caller.succeed()
    this.#root.succeed()
    run.emitter?.emit({ type: 'run-end', outcome: failure?.outcome ?? 'passed', after: outcome, error })
    if (failure) throw error
    return work.result as T
  }

  /** Calls a cleanup hook in each layer that the run entered. Gives a promise only if one of them does. */
  #cleanUp(hook: 'onError' | 'afterAgent', value: unknown, from = 0): Promise<void> | undefined {
    // Until every `beforeAgent` has passed, the newest step is that of the innermost layer reached.
    const innermost = this.#passedBeforeAgent ? Infinity : (this.#work.lastChild?.layer?.index ?? -1)
    const layers = this.#root.run.plan[hook]
    for (let index = from; index < layers.length; index++) {
      const layer = layers[index]
      if (!layer || (layer.index > innermost && !layer.middleware.witness)) continue
      try {
        const pending: unknown = callHook(this.#root, layer, hook, value as never, keepInput)
        if (pending instanceof Promise)
          return this.#withinGrace(pending).then(() => this.#cleanUp(hook, value, index + 1))
      } catch {
        // A throw shows in the hook's event, and changes nothing else.
      }
    }
  }

  /** Waits for a cleanup hook, but not for long once the caller has stopped the run. */
  async #withinGrace(pending: Promise<unknown>): Promise<void> {
    const caller = this.#caller
    let timer: ReturnType<typeof setTimeout> | undefined
    await new Promise((resolve) => {
      const startGrace = () => {
        timer = setTimeout(resolve, CLEANUP_GRACE_MS)
      }
      pending.then(resolve, resolve)
      if (caller.failure) startGrace()
      else caller.onFailure = startGrace
    })
    caller.onFailure = undefined
    clearTimeout(timer)
  }
}
