import type { ToolCall, ToolMessage } from '../../core/messages.js'
import type { Middleware } from '../../core/middleware.js'
import { NOT_RUN } from '../../core/transcript.js'
import { type ApprovalRequest, type Ask, toDecision } from './person.js'

/**
 * A server asks for approval by handing the browser a call to this tool, whose result is the decision. So the
 * request and its answer pass the browser's guards, and are saved with the conversation, like any other call.
 */
export const APPROVAL_TOOL = 'stockpilot_approval'

/** The input of such a call. */
export interface ServerRequest {
  tool: string
  input: unknown
  problem?: string | undefined
}

export function toApprovalRequest(call: ToolCall): ApprovalRequest {
  const { tool, input, problem } = call.input as ServerRequest
  return { id: call.id, name: tool, input, ...(problem && { problem }) }
}

/** Whether this is such a call's result, in a conversation that was saved or stopped before the user decided. */
export const isUnanswered = ({ name, content }: Pick<ToolMessage, 'name' | 'content'>) =>
  name === APPROVAL_TOOL && content === NOT_RUN

/** A `wrapToolCall` that puts a server's requests for approval to `ask`. */
export const answerServer =
  (ask: Ask): NonNullable<Middleware['wrapToolCall']> =>
  (call, next, ctx) => {
    if (call.name !== APPROVAL_TOOL) return next(call)
    const answer = async () => ({
      output: toDecision(await ask(structuredClone(toApprovalRequest(call)), ctx)),
    })
    return answer().catch(() => ({ output: 'Asking failed.', isError: true }))
  }
