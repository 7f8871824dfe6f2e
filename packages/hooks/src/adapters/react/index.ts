'use client'

export type { ChatMessage, ChatState, ChatStatus, SendOptions, ToolActivity } from '../chat/index.js'
export { type UseAgentOptions, type UseAgentResult, useAgent } from './use-agent.js'
