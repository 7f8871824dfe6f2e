import type { UIMessage } from 'ai'

/** What the stack adds to an answer's `metadata`. It stays on the device. */
export interface GuardedMetadata {
  stockpilot?: {
    flags: string[]
    /** What layers added to a JSON answer, such as a disclaimer. */
    appended?: string | undefined
    /** The answer was written after the model had read a stranger's text. */
    isUntrusted?: boolean | undefined
  }
}

export const marksOf = (message: UIMessage | undefined) =>
  (message?.metadata as GuardedMetadata | undefined)?.stockpilot

/** A message's metadata as the app and its route know it. */
export function ownMetadataOf(message: UIMessage): unknown {
  if (!marksOf(message)) return message.metadata
  const { stockpilot: _, ...own } = message.metadata as GuardedMetadata
  return Object.keys(own).length ? own : undefined
}
