import type { Agent } from '../../core/agent.js'
import { optionError } from '../../core/errors.js'
import { invalidInput, isMessage, type UserMessage } from '../../core/messages.js'
import type { RunResult } from '../../core/middleware.js'
import type { RunOptions } from '../../core/run-state.js'
import type { ApprovalDecision } from '../../middleware/approval/person.js'
import { declined, withDecision } from './approvals.js'
import { type ChatMessage, forRetry, isBlank } from './conversation.js'
import { type ChatState, restingAt } from './state.js'
import { throttledStore } from './throttled-store.js'
import { Turn } from './turn.js'

export interface ChatOptions extends Omit<RunOptions, 'signal'> {
  /** The conversation to start from. */
  initialMessages?: readonly ChatMessage[]
}

/** Options for one question. They also hold when it is retried. */
export type SendOptions = Pick<RunOptions, 'context' | 'output'>

/** The result of a run, or nothing if it failed or was stopped. It never rejects. */
type Outcome = Promise<RunResult | undefined>

export interface ChatActions {
  /** Asks a question, first stopping any run under way. */
  send(content: UserMessage['content'], options?: SendOptions): Outcome
  /** Stops the run under way, keeps the answer so far, and rejects whatever awaits approval. */
  stop(): void
  /** Runs an unanswered question again, from the results of the tools that have already run. */
  retry(): Outcome
  /** Answers one of `approvals`. The run goes on once all are answered. */
  decide(id: string, decision: ApprovalDecision): Outcome
  /** Stops any run, and starts over from `messages`. Default: none. */
  reset(messages?: readonly ChatMessage[]): void
}

export interface Chat extends ChatActions {
  /** The current state. It is replaced on each change, never changed in place. */
  getState(): ChatState
  /** Calls `listener` now and after each change, as a Svelte store does. Returns a function that stops it. */
  subscribe(listener: (state: ChatState) => void): () => void
}

const NOTHING: Outcome = Promise.resolve(undefined)

export function checkAgent(owner: string, agent: Agent): void {
  if (typeof agent?.stream !== 'function')
    throw optionError(owner, 'the first argument must be what createAgent returns.')
}

/**
 * One conversation with an agent, as a store that any framework can follow.
 *
 * @example
 * const chat = createChat(agent, { userId })
 * chat.subscribe(({ messages, text }) => render(messages, text))
 * chat.send('平安银行今天怎么样？')
 */
export function createChat(agent: Agent, { initialMessages, ...options }: ChatOptions = {}): Chat {
  checkAgent('createChat', agent)
  return chatWith(() => ({ agent, options }), initialMessages)
}

/** A chat whose agent and options may change: `current` is asked as each run starts. */
export function chatWith(
  current: () => { agent: Agent; options: RunOptions },
  initialMessages: readonly ChatMessage[] = [],
): Chat {
  const store = throttledStore(restingAt(initialMessages))
  /** The turns that have not ended. Each waits for the one before, and all but the last have been stopped. */
  const turns = new Set<Turn>()
  let newest = NOTHING
  let sendOptions: SendOptions = {}
  /** The question sent in this very tick. React's StrictMode runs an effect that sends one twice. */
  let justSent: string | undefined

  function setup() {
    const { agent, options } = current()
    const { context = options.context, output = options.output } = sendOptions
    return { agent, options: { ...options, context, output } }
  }

  /** Stops the run under way, and starts the next from the conversation that it leaves. */
  function start(next: (messages: readonly ChatMessage[]) => readonly ChatMessage[] | undefined): Outcome {
    for (const earlier of turns) earlier.stop()
    const turn = new Turn(store)
    const begin = async () => {
      const messages = next(store.latest().messages)
      const result = await (messages && turn.run(messages, setup))
      turns.delete(turn)
      return result
    }
    turns.add(turn)
    newest = turns.size > 1 ? newest.then(begin) : begin()
    return newest
  }

  return {
    getState: store.shown,
    subscribe: store.subscribe,
    send(content, options) {
      if (isBlank(content)) return NOTHING
      // Once in the conversation, a malformed question would fail every later one too.
      if (!isMessage({ role: 'user', content })) {
        const error = invalidInput('send takes a string, or a list of text, image and file parts.')
        store.set({ status: 'error', error })
        return NOTHING
      }
      if (justSent === content) return newest
      justSent = typeof content === 'string' ? content : undefined
      queueMicrotask(() => {
        justSent = undefined
      })
      sendOptions = options ?? {}
      return start((messages) => [...declined(messages), { role: 'user', content }])
    },
    stop() {
      for (const turn of turns) turn.stop()
      const { approvals, messages } = store.latest()
      if (!turns.size && approvals.length) store.set(restingAt(declined(messages)))
    },
    retry: () => (turns.size && store.latest().status !== 'error' ? newest : start(forRetry)),
    decide(id, decision) {
      const { approvals, messages } = store.latest()
      if (!approvals.some((request) => request.id === id)) return NOTHING
      for (const turn of turns) turn.decide(id, decision)
      if (turns.size) return newest
      // The request came with a saved conversation, so no run is waiting for it.
      store.set(restingAt(withDecision(messages, [{ id }], decision)))
      return store.latest().approvals.length ? NOTHING : start(forRetry)
    },
    reset(messages) {
      for (const turn of turns) turn.abandon()
      turns.clear()
      justSent = undefined
      sendOptions = {}
      // As `onClick={reset}`, it is given an event.
      store.set(restingAt(Array.isArray(messages) ? messages : []))
    },
  }
}
