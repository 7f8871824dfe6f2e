export { type Chat, type ChatActions, type ChatOptions, createChat, type SendOptions } from './chat.js'
export type { ChatMessage } from './conversation.js'
export type { ChatState, ChatStatus, ToolActivity } from './state.js'
