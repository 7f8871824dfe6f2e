import type { Agent } from '../../core/agent.js'
import { invalidInput, isMessage, type Message, type UserMessage } from '../../core/messages.js'
import type { Middleware, RunResult } from '../../core/middleware.js'
import type { RunOptions } from '../../core/run-state.js'
import { afterFailure, afterStop, type ChatMessage, forRetry, isBlank } from './conversation.js'
import { apply, type ChatState, FRESH, QUIET, toShowable } from './state.js'
import { throttledStore } from './throttled-store.js'

/** One conversation with an agent, as a store that knows no framework. `current` is asked as each run starts. */
export function createChat(current: () => [Agent, RunOptions], messages: readonly ChatMessage[] = []) {
  const initial: ChatState = { ...FRESH, messages }
  const store = throttledStore(initial)
  let active: { controller: AbortController; done: Promise<RunResult | undefined> } | undefined
  /** Counts resets, so that a run from before one writes nothing. */
  let epoch = 0
  let detached = false

  async function run(before: readonly ChatMessage[], signal: AbortSignal): Promise<RunResult | undefined> {
    const began = epoch
    const sent = before.filter((message) => !message.refused)
    let added: Message[] = []
    // A failed run's messages, with any order that it placed, reach only `afterAgent`.
    const recorder: Middleware = {
      name: 'useAgent',
      afterAgent(outcome) {
        added = outcome.messages.slice(sent.length)
      },
    }
    const end = (change: Partial<ChatState>) =>
      began === epoch && store.set({ ...QUIET, status: 'idle', ...change })
    store.set({ ...FRESH, messages: before, status: 'waiting' })
    // A send that is replaced in the same tick never reaches the agent or its limits.
    await undefined
    if (detached) stop()
    const [agent, options] = current()
    try {
      signal.throwIfAborted()
      const middleware = [...(options.middleware ?? []), recorder]
      for await (const part of agent.stream(sent, { ...options, middleware, signal })) {
        if (began !== epoch) return
        if (part.type === 'finish') {
          end({ messages: [...before, ...part.result.messages.slice(sent.length)] })
          return part.result
        }
        const overdue = store.stream(apply(store.latest(), part))
        if (overdue) await overdue
      }
    } catch (error) {
      if (signal.aborted && error === signal.reason)
        end({ messages: afterStop(before, added, store.latest().text) })
      else
        end({
          messages: afterFailure(before, added, error),
          status: 'error',
          error: toShowable(error, sent, options),
        })
    }
  }

  const stop = () => active?.controller.abort()

  /** Stops the run under way, and starts the next from the conversation that it leaves. */
  function start(next: (messages: readonly ChatMessage[]) => readonly ChatMessage[] | undefined) {
    stop()
    const began = epoch
    const controller = new AbortController()
    const begin = async () => {
      const messages = began === epoch && next(store.latest().messages)
      const result = await (messages ? run(messages, controller.signal) : undefined)
      if (active?.controller === controller) active = undefined
      return result
    }
    active = { controller, done: active ? active.done.then(begin) : begin() }
    return active.done
  }

  /** The question sent in this very tick. StrictMode runs an effect that sends one twice. */
  let justSent: { content: string; done: Promise<RunResult | undefined> } | undefined

  return {
    initial,
    subscribe: store.subscribe,
    getState: store.shown,
    stop,
    /** Gives a function that stops any run, unless attached again within the tick, as StrictMode does. */
    attach() {
      detached = false
      return () => {
        detached = true
        queueMicrotask(() => detached && stop())
      }
    },
    send(content: UserMessage['content']): Promise<RunResult | undefined> {
      if (isBlank(content)) return Promise.resolve(undefined)
      // Once in the conversation, a malformed question would fail every later one too.
      if (!isMessage({ role: 'user', content })) {
        const error = invalidInput('send takes a string, or a list of text, image and file parts.')
        store.set({ status: 'error', error })
        return Promise.resolve(undefined)
      }
      if (justSent?.content === content) return justSent.done
      const done = start((messages) => [...messages, { role: 'user', content }])
      if (typeof content === 'string') justSent = { content, done }
      queueMicrotask(() => {
        justSent = undefined
      })
      return done
    },
    retry: () => (active && store.latest().status !== 'error' ? active.done : start(forRetry)),
    reset(messages?: readonly ChatMessage[]) {
      stop()
      epoch++
      active = justSent = undefined
      // As `onClick={reset}`, it is given an event.
      store.set({ ...FRESH, messages: Array.isArray(messages) ? messages : [] })
    },
  }
}
