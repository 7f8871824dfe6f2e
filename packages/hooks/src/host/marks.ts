import { isPlainObject } from '../core/edits.js'
import type { Message, ToolCall } from '../core/messages.js'
import { sha256 } from '../internal/sha256.js'

/**
 * A host has no run hooks: it only sends its conversation again, longer by a step. A mark is what shows that a
 * tool call in that conversation is one that a waiting run handed over.
 */
export interface Marking {
  /** The mark for the step that answers `messages`, and hands `call` over first. */
  make(messages: readonly Message[], call: ToolCall): string
  /** The marks on the tool calls of each message, by its index. */
  read(messages: readonly Message[]): string[][]
}

const callsOf = (message: Message) => (message.role === 'assistant' && message.toolCalls) || []

/** For a host that sends a call's metadata back: an unguessable token, which survives any edit of the history. */
export const byToken = (tokensOf: (call: ToolCall) => string[]): Marking => ({
  make: () => `step-${crypto.getRandomValues(new Uint32Array(4)).join('-')}`,
  read: (messages) => messages.map((message) => callsOf(message).flatMap(tokensOf)),
})

/** Clients parse a call's arguments and write them again, in another order or without the nulls. */
function inOneSpelling(_: string, value: unknown): unknown {
  if (!isPlainObject(value)) return value
  const fields = Object.entries(value).filter(([, field]) => field !== null)
  return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)))
}

const spell = ({ id, name, input }: ToolCall) => JSON.stringify([id, name, input], inOneSpelling)

const extend = (digest: string, message: Message) =>
  sha256(digest + JSON.stringify([message.role, message.content, callsOf(message).map(spell)]))

/**
 * For any other host: the call, and a digest of all that came before it. A call's id is not enough, since some
 * providers give `call_0` to everyone, and a run holds one conversation's hidden values.
 */
export const byConversation: Marking = {
  make: (messages, call) => messages.reduce(extend, '') + spell(call),
  read(messages) {
    let digest = ''
    return messages.map((message) => {
      const marks = callsOf(message).map((call) => digest + spell(call))
      digest = extend(digest, message)
      return marks
    })
  },
}
