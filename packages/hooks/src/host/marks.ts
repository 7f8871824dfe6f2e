import { isPlainObject } from '../core/edits.js'
import { type Message, questionOf, type ToolCall } from '../core/messages.js'
import { isCopy } from './reuse.js'

/**
 * A host has no run hooks: it only sends its conversation again, longer by a step. A mark is what shows that a
 * tool call in that conversation is one that a waiting run handed over.
 */
export interface Marking {
  /** The mark for the step that answers `messages`, and hands `call` over first. */
  make(messages: readonly Message[], call: ToolCall): string
  /** The marks on the tool calls of the message at an index. */
  read(message: Message, index: number): string[]
  /** Whether a step that bears a run's mark may go on with it, given the conversation of the run's last step. */
  continues(earlier: readonly Message[], later: readonly Message[]): boolean
}

const callsOf = (message: Message) => (message.role === 'assistant' && message.toolCalls) || []

/** For a host that sends a call's metadata back: an unguessable token, which survives any edit but the question's. */
export const byToken = (tokensOf: (call: ToolCall) => string[]): Marking => ({
  make: () => `step-${crypto.getRandomValues(new Uint32Array(4)).join('-')}`,
  read: (message) => callsOf(message).flatMap(tokensOf),
  continues: (earlier, later) => questionOf(earlier) === questionOf(later),
})

/** Clients parse a call's arguments and write them again, in another order or without the nulls. */
function inOneSpelling(_: string, value: unknown): unknown {
  if (!isPlainObject(value)) return value
  const fields = Object.entries(value).filter(([, field]) => field !== null)
  return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)))
}

const spell = ({ id, name, input }: ToolCall) => JSON.stringify([id, name, input], inOneSpelling)

const isSameCall = (a: ToolCall, b: ToolCall | undefined) => !!b && (isCopy(a, b) || spell(a) === spell(b))

function saysTheSame(a: Message, b: Message | undefined): boolean {
  if (a.role !== b?.role) return false
  const [calls, others] = [callsOf(a), callsOf(b)]
  return (
    (a.content === b.content || JSON.stringify(a.content) === JSON.stringify(b.content)) &&
    calls.length === others.length &&
    calls.every((call, index) => isSameCall(call, others[index]))
  )
}

/**
 * For any other host: the call and its place, after the very same conversation. A call's id is not enough, since
 * some providers give `call_0` to everyone, and a run holds one conversation's hidden values.
 */
export const byConversation: Marking = {
  make: (messages, call) => messages.length + spell(call),
  read: (message, index) => callsOf(message).map((call) => index + spell(call)),
  continues: (earlier, later) => earlier.every((message, index) => saysTheSame(message, later[index])),
}
