import { MiddlewareError } from '../../core/errors.js'
import { type AssistantMessage, type Message, textOf, type UserMessage } from '../../core/messages.js'

export type ChatMessage = Message & {
  /** A question that was refused for what it holds. It stays on the page, and is not sent with later ones. */
  refused?: boolean
}

export const isBlank = (content: UserMessage['content']) =>
  (typeof content === 'string' ? content.trim() : (content ?? '')).length === 0

/** Waiting cures a limit, but a blocked or oversized question would be refused again, or slip past as history. */
export const refusesContent = (error: unknown) =>
  error instanceof MiddlewareError && error.refusal && [400, 413].includes(error.httpStatus)

/** The conversation after a run that failed, having added `added`. The unfinished answer is not kept. */
export function afterFailure(
  before: readonly ChatMessage[],
  added: Message[],
  error: unknown,
): ChatMessage[] {
  const question = before.at(-1)
  return question?.role === 'user' && !added.length && refusesContent(error)
    ? [...before.slice(0, -1), { ...question, refused: true }]
    : [...before, ...added]
}

/** The conversation after a run that the user stopped, with as much of the answer as they were shown. */
export function afterStop(
  before: readonly ChatMessage[],
  added: Message[],
  shown: Omit<AssistantMessage, 'role'>,
): ChatMessage[] {
  const recorded = added.filter(({ role }) => role === 'assistant').map(textOf)
  const content = shown.content.slice(recorded.join('').length)
  return [...before, ...added, ...(content ? [{ ...shown, role: 'assistant' as const, content }] : [])]
}

/** The conversation to try again, unless its last question has been answered. */
export function forRetry(messages: readonly ChatMessage[]): readonly ChatMessage[] | undefined {
  const last = messages.at(-1)
  if (last?.role !== 'user' && last?.role !== 'tool') return
  const { refused: _, ...message } = last
  return [...messages.slice(0, -1), message]
}
