import { useEffect, useInsertionEffect, useRef, useState, useSyncExternalStore } from 'react'
import type { Agent } from '../../core/agent.js'
import { type ChatActions, type ChatOptions, chatWith, checkAgent } from '../chat/chat.js'
import type { ChatState } from '../chat/state.js'

/** `initialMessages` is read on the first render only. */
export type UseAgentOptions = ChatOptions

/** The functions keep their identity from render to render. */
export interface UseAgentResult extends ChatState, ChatActions {}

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
  checkAgent('useAgent', agent)
  const latest = useRef({ agent, options })
  // Before any other effect, which may send.
  useInsertionEffect(() => {
    latest.current = { agent, options }
  })
  const isUnmounted = useRef(false)
  const [{ subscribe, getState, ...actions }] = useState(() =>
    chatWith(() => {
      if (isUnmounted.current) actions.stop()
      return latest.current
    }, initialMessages),
  )
  const { stop } = actions
  useEffect(() => {
    isUnmounted.current = false
    return () => {
      isUnmounted.current = true
      // StrictMode mounts again within the tick.
      queueMicrotask(() => isUnmounted.current && stop())
    }
  }, [stop])
  const [initial] = useState(getState)
  return { ...useSyncExternalStore(subscribe, getState, () => initial), ...actions }
}
