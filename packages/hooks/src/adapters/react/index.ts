'use client'

export type { ChatMessage } from './conversation.js'
export type { ChatState, ChatStatus, ToolActivity } from './state.js'
export { type UseAgentOptions, type UseAgentResult, useAgent } from './use-agent.js'
