import { useEffect, useInsertionEffect, useRef, useState, useSyncExternalStore } from 'react'
import type { Agent } from '../../core/agent.js'
import { optionError } from '../../core/errors.js'
import type { UserMessage } from '../../core/messages.js'
import type { RunResult } from '../../core/middleware.js'
import type { RunOptions } from '../../core/run-state.js'
import { createChat } from './chat.js'
import type { ChatMessage } from './conversation.js'
import type { ChatState } from './state.js'

export interface UseAgentOptions extends Omit<RunOptions, 'signal'> {
  /** The conversation to start from. Read on the first render only. */
  initialMessages?: readonly ChatMessage[]
}

/** The functions keep their identity from render to render. */
export interface UseAgentResult extends ChatState {
  /** Asks a question, first stopping any run under way. Never rejects: gives nothing if it fails or is stopped. */
  send(content: UserMessage['content']): Promise<RunResult | undefined>
  /** Stops the run under way, and keeps the answer so far. */
  stop(): void
  /** Runs an unanswered question again, from the results of the tools that have already run. */
  retry(): Promise<RunResult | undefined>
  /** Stops any run, and starts over from `messages`. Default: none. */
  reset(messages?: readonly ChatMessage[]): void
}

/**
 * One conversation with an agent. Each run uses the agent and options of the latest render; unmounting stops it.
 *
 * @example
 * const { messages, text, status, error, send, stop } = useAgent(agent, { userId })
 */
export function useAgent(
  agent: Agent,
  { initialMessages, ...options }: UseAgentOptions = {},
): UseAgentResult {
  if (typeof agent?.stream !== 'function')
    throw optionError('useAgent', 'the first argument must be what createAgent returns.')
  const latest = useRef<[Agent, RunOptions]>([agent, options])
  // Before any other effect, which may send.
  useInsertionEffect(() => {
    latest.current = [agent, options]
  })
  const [chat] = useState(() => createChat(() => latest.current, initialMessages))
  useEffect(() => chat.attach(), [chat])
  const state = useSyncExternalStore(chat.subscribe, chat.getState, () => chat.initial)
  const { send, stop, retry, reset } = chat
  return { ...state, send, stop, retry, reset }
}
