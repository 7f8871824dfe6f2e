import type { Message, ToolMessage } from '../../core/messages.js'
import {
  type ApprovalDecision,
  type ApprovalRequest,
  type Ask,
  toDecision,
} from '../../middleware/approval/person.js'
import { isUnanswered, toApprovalRequest } from '../../middleware/approval/server-request.js'

/** A server's requests that a conversation ends in, as one that was saved while it was paused does. */
export function unansweredIn(messages: readonly Message[]): ApprovalRequest[] {
  const place = messages.findLastIndex(({ role }) => role !== 'tool')
  const asking = messages[place]
  if (asking?.role !== 'assistant') return []
  const open = (messages.slice(place + 1) as ToolMessage[]).filter(isUnanswered)
  return (asking.toolCalls ?? [])
    .filter(({ id }) => open.some(({ toolCallId }) => toolCallId === id))
    .map(toApprovalRequest)
}

/** The conversation with an answer to some of those requests. */
export function withDecision(
  messages: readonly Message[],
  requests: readonly Pick<ApprovalRequest, 'id'>[],
  answer: ApprovalDecision,
): Message[] {
  const content = JSON.stringify(toDecision(answer))
  return messages.map((message) =>
    message.role === 'tool' && isUnanswered(message) && requests.some(({ id }) => id === message.toolCallId)
      ? { ...message, content, isError: false }
      : message,
  )
}

/** The conversation once the user has stopped or moved on, which is a no to whatever they were asked. */
export const declined = (messages: readonly Message[]) =>
  withDecision(messages, unansweredIn(messages), false)

/** The requests that a run under way is waiting on. `onChange` gets the list whenever it changes. */
export function approvalQueue(onChange: (requests: ApprovalRequest[]) => void) {
  const waiting = new Map<ApprovalRequest, (answer: ApprovalDecision) => void>()

  function settle(request: ApprovalRequest, answer: ApprovalDecision): void {
    waiting.get(request)?.(answer)
    if (waiting.delete(request)) onChange([...waiting.keys()])
  }

  const ask: Ask = (request, { signal }) =>
    new Promise((resolve) => {
      waiting.set(request, resolve)
      // A layer may give up on one call while the run goes on.
      signal.addEventListener('abort', () => settle(request, false))
      onChange([...waiting.keys()])
    })

  function decide(id: string, answer: ApprovalDecision): void {
    const request = [...waiting.keys()].find((request) => request.id === id)
    if (request) settle(request, answer)
  }

  return { ask, decide }
}
