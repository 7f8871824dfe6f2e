import type { Message } from '../core/messages.js'
import { holdsPlaceholder } from './seal.js'

/** How far what a provider signed or stored for an assistant message can still be relied on. */
export interface Standing {
  /** The message comes after the user's last, so its placeholders are this run's. */
  isCurrent: boolean
  /** The provider's copy may hold placeholders that now stand for other values, in reasoning that no guard reads. */
  isStale(): boolean
}

/** Gives the standing of the message at each index of a guarded conversation. */
export function standingIn(messages: readonly Message[]): (index: number) => Standing {
  const lastAsked = messages.findLastIndex(({ role }) => role === 'user')
  let hasPlaceholders: boolean | undefined
  const current: Standing = { isCurrent: true, isStale: () => false }
  const earlier: Standing = {
    isCurrent: false,
    isStale() {
      hasPlaceholders ??= holdsPlaceholder(messages)
      return hasPlaceholders
    },
  }
  return (index) => (index > lastAsked ? current : earlier)
}
