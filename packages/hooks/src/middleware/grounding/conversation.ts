import { type Message, textOf, type UserMessage } from '../../core/messages.js'
import type { Context } from '../../core/middleware.js'
import { attachmentText } from '../pii/attachments.js'
import { Source } from './source.js'
import type { Origin } from './trace-format.js'

export interface Reading {
  /** The current model call's messages, which hold the system prompt and whatever layers added. */
  prompt: readonly Message[]
  /** By text, so that each is read once in a run. */
  sources?: Map<string, Source>
}

/** The text files that came with a message. */
function attachedTo({ content }: UserMessage): string[] {
  if (typeof content === 'string') return []
  return content.flatMap((part) => {
    try {
      return (part.type === 'file' && attachmentText(part)) || []
    } catch {
      // A file in an unknown encoding supports nothing, so its figures are reported as untraced.
      return []
    }
  })
}

/** Everything that a figure may come from, the latest first. The model's own earlier answers are not among it. */
export function sourcesOf({ messages, context, state }: Context<Reading>): Source[] {
  const origins = new Map<string, Origin>()
  for (const [index, message] of state.prompt.entries()) {
    if (message.role === 'system' || message.role === 'user')
      origins.set(textOf(message), { from: 'prompt', index })
  }
  for (const [index, text] of context.entries()) origins.set(text, { from: 'context', index })
  for (const [index, message] of messages.entries()) {
    if (message.role === 'user')
      origins.set([textOf(message), ...attachedTo(message)].join('\n'), { from: 'user', index })
    if (message.role === 'tool') origins.set(message.content, { from: 'tool', index, tool: message.name })
  }
  const read = state.sources
  state.sources = new Map(
    [...origins].map(([text, origin]) => [text, read?.get(text) ?? new Source(origin, text)]),
  )
  return [...state.sources.values()].reverse()
}
