import type { Message } from '../../core/messages.js'
import type { Pipeline, Run } from '../../core/pipeline.js'
import type { RunOptions } from '../../core/run-state.js'
import { ignore } from '../../core/step.js'
import type { StepRecord } from './handover.js'

/** A run of the pipeline that stays open from one of the host's steps to the next. */
export class HostRun {
  /** Rejects if a layer refuses the run. */
  readonly opened: Promise<Run>
  readonly records = new Map<string, StepRecord>()
  readonly #stop = new AbortController()
  readonly #done: Promise<void>
  #resolve: () => void = ignore
  #reject: (error: unknown) => void = ignore
  #unfollow = ignore

  constructor(pipeline: Pipeline, messages: Message[], options: RunOptions, signal: AbortSignal | undefined) {
    let onOpen: (run: Run) => void = ignore
    const open = new Promise<Run>((resolve) => {
      onOpen = resolve
    })
    this.follow(signal)
    this.#done = pipeline
      .run(messages, { ...options, signal: this.#stop.signal }, (run) => {
        onOpen(run)
        return new Promise<void>((resolve, reject) => {
          this.#resolve = resolve
          this.#reject = reject
        })
      })
      .finally(() => this.#unfollow())
    this.opened = Promise.race([open, this.#done as Promise<never>])
  }

  /** Settles when the run has ended, however it did. */
  get ended(): Promise<void> {
    return this.#done.catch(ignore)
  }

  /** Stops the run when `signal` aborts, in place of any earlier signal. */
  follow(signal: AbortSignal | undefined): void {
    this.#unfollow()
    const abort = () => this.abort(signal?.reason)
    if (signal?.aborted) abort()
    signal?.addEventListener('abort', abort)
    this.#unfollow = () => signal?.removeEventListener('abort', abort)
  }

  abort(reason?: unknown): void {
    this.#stop.abort(reason)
  }

  /** Ends the run well, and waits for its cleanup hooks. */
  succeed(): Promise<void> {
    this.#resolve()
    return this.#done
  }

  /** Ends the run with an error, and throws it after the cleanup hooks. */
  async fail(error: unknown): Promise<never> {
    this.#reject(error)
    await this.#done
    throw error
  }
}
