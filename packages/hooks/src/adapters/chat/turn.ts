import type { Agent } from '../../core/agent.js'
import type { Message } from '../../core/messages.js'
import type { Middleware, RunResult } from '../../core/middleware.js'
import type { RunOptions, RunPart } from '../../core/run-state.js'
import { offerPerson } from '../../middleware/approval/person.js'
import { APPROVAL_TOOL, answerServer } from '../../middleware/approval/server-request.js'
import { approvalQueue, declined, unansweredIn } from './approvals.js'
import { afterFailure, afterStop, type ChatMessage } from './conversation.js'
import { apply, type ChatState, QUIET, restingAt, toShowable } from './state.js'
import type { ThrottledStore } from './throttled-store.js'

/** One run of a chat, which writes what happens to the chat's store. */
export class Turn {
  readonly #controller = new AbortController()
  readonly #approvals = approvalQueue((approvals) =>
    this.#show({ approvals, status: approvals.length ? 'paused' : 'waiting' }),
  )
  /** Absent once the chat has been reset. */
  #store: ThrottledStore<ChatState> | undefined
  #before: readonly ChatMessage[] = []
  /** What the run has added to the conversation so far. */
  #added = (): Message[] => []
  /** All the answer text that has streamed. */
  #text = ''
  #isAskedByServer = false

  constructor(store: ThrottledStore<ChatState>) {
    this.#store = store
  }

  readonly decide = this.#approvals.decide

  stop(): void {
    this.#controller.abort()
  }

  /** Stops the run, and writes nothing more. */
  abandon(): void {
    this.#store = undefined
    this.stop()
  }

  /** Answers `before`. `setup` is asked a tick later, when the run really starts. */
  async run(
    before: readonly ChatMessage[],
    setup: () => { agent: Agent; options: RunOptions },
  ): Promise<RunResult | undefined> {
    const { signal } = this.#controller
    const sent = before.filter((message) => !message.refused)
    this.#before = before
    this.#show({ ...restingAt(before), approvals: [], status: 'waiting' })
    // A send that is replaced in the same tick never reaches the agent or its limits.
    await undefined
    let options: RunOptions = {}
    try {
      const current = setup()
      options = current.options
      signal.throwIfAborted()
      const middleware = [...(options.middleware ?? []), this.#layer(sent.length)]
      for await (const part of current.agent.stream(sent, { ...options, middleware, signal })) {
        if (part.type === 'finish') return this.#finish(part.result)
        const overdue = this.#take(part)
        if (overdue) await overdue
      }
    } catch (error) {
      if (signal.aborted && error === signal.reason) {
        // The documents leave with the run, and `untrusted` had no chance to mark an answer that may repeat them.
        const marks = options.context?.length ? { isUntrusted: true } : {}
        this.#end(declined(afterStop(before, this.#added(), { content: this.#text, ...marks })))
      } else {
        const failure = { status: 'error', error: toShowable(error, sent, options) } as const
        this.#end(afterFailure(before, this.#added(), error), failure)
      }
    }
  }

  /** Reads the run's conversation, which a failed run gives to nothing else, and asks the user for its layers. */
  #layer(sentCount: number): Middleware {
    const { ask } = this.#approvals
    return {
      name: 'chat',
      state: (run) => offerPerson(run, ask),
      beforeAgent: (ctx) => {
        this.#added = () => ctx.messages.slice(sentCount)
      },
      wrapToolCall: answerServer(ask),
    }
  }

  #take(part: RunPart): Promise<void> | undefined {
    if (!this.#store) return
    if (part.type === 'text') this.#text += part.text
    const isTool = part.type === 'tool-call' || part.type === 'tool-result'
    if (!isTool || !(this.#isAskedByServer || part.name === APPROVAL_TOOL))
      return this.#store.stream(apply(this.#store.latest(), part))
    // While a server waits, `messages` is kept current, so that an app that saves it can go on after a reload.
    const messages = [...this.#before, ...this.#added()]
    this.#isAskedByServer = unansweredIn(messages).length > 0
    this.#show({ ...QUIET, messages })
  }

  #finish(result: RunResult): RunResult {
    const { object, appended, finishReason } = result
    this.#end([...this.#before, ...this.#added()], { object, appended: appended ?? '', finishReason })
    return result
  }

  #end(messages: readonly ChatMessage[], change?: Partial<ChatState>): void {
    this.#show({ ...restingAt(messages), flags: this.#store?.latest().flags, ...change })
  }

  #show(change: Partial<ChatState>): void {
    this.#store?.set(change)
  }
}
