import { ignore } from '../core/async.js'
import type { Message, ToolMessage } from '../core/messages.js'
import type { Pipeline, Run } from '../core/pipeline.js'
import type { RunOptions } from '../core/run-state.js'
import { type Handover, isResultOf } from './handover.js'
import { Records, type StepRecord } from './records.js'
import { followSignal } from './run-stream.js'

/** Steps in one run. Past it a new run begins, so that no client rides on one admission for ever. */
const MAX_HOST_STEPS = 100

/** A run of the pipeline that stays open from one of the host's steps to the next. */
export class HostRun {
  /** Rejects if a layer refuses the run. */
  readonly opened: Promise<Run>
  /** The conversation of the latest step, as the host sent it. */
  given: readonly Message[]
  readonly #records = new Records()
  /** The step whose calls are with the host. */
  #pending = { mark: '', handovers: [] as Handover[], handed: [] as Handover[] }
  readonly #stop = new AbortController()
  readonly #done: Promise<void>
  #resolve: () => void = ignore
  #reject: (error: unknown) => void = ignore
  #unfollow = ignore

  constructor(pipeline: Pipeline, messages: Message[], options: RunOptions) {
    this.given = messages
    let onOpen: (run: Run) => void = ignore
    const open = new Promise<Run>((resolve) => {
      onOpen = resolve
    })
    this.follow(options.signal)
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

  /** Remembers a step's calls until the host brings their results. */
  handOver(mark: string, handovers: Handover[]): void {
    this.#pending = { mark, handovers, handed: handovers.filter(({ admitted }) => admitted) }
  }

  /**
   * Gives the stack the results in the host's next step, and resolves to the conversation to send on. If the run
   * cannot go on with that step, it ends, and this gives nothing.
   */
  resume(
    messages: Message[],
    marksAt: (index: number) => string[],
    outputOf: (result: ToolMessage) => unknown,
  ) {
    const { mark, handed } = this.#pending
    const later = messages.slice(messages.findLastIndex((_, index) => marksAt(index).includes(mark)))
    const results = handed.flatMap(({ call }) => later.find((message) => isResultOf(message, call.id)) ?? [])
    if (results.length < handed.length || this.#records.byMark.size >= MAX_HOST_STEPS)
      return void this.succeed().catch(ignore)
    for (const [index, result] of results.entries()) {
      const { content, isError } = result
      handed[index]?.report({ output: isError ? content : outputOf(result), isError })
    }
    this.given = messages
    return this.#record().then(() => this.#records.apply(messages, marksAt))
  }

  async #record(): Promise<void> {
    const { mark, handovers, handed } = this.#pending
    const record: StepRecord = new Map()
    for (const handover of handovers) {
      const result = await handover.result
      record.set(handover.call.id, { call: handover.call, result, isHanded: handed.includes(handover) })
    }
    this.#records.byMark.set(mark, record)
  }

  /** Stops the run when `signal` aborts, in place of any earlier signal. */
  follow(signal: AbortSignal | undefined): void {
    this.#unfollow()
    this.#unfollow = followSignal(signal, (reason) => this.abort(reason))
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
