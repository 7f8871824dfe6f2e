import type { ChatMessage } from '@stockpilot/hooks/react'

// The conversation holds real values, so it is kept only for as long as its tab is open.
const KEY = 'stockpilot-example.chat.v1'

export function loadChat(): ChatMessage[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '[]')
  } catch {
    return []
  }
}

export function saveChat(messages: readonly ChatMessage[]): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(messages))
  } catch (error) {
    console.warn('The conversation could not be saved, so a reload will not bring it back.', error)
  }
}
