import type { ToolCall, ToolMessage } from '../../core/messages.js'
import type { Context, Middleware } from '../../core/middleware.js'
import type { ToolResult } from '../../core/tool.js'
import { NOT_RUN } from '../../core/transcript.js'
import { type Answer, noteAnswer } from './ask.js'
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

const OUTCOMES = { approve: 'approved', edit: 'edited', reject: 'rejected' } as const

async function relay(request: ApprovalRequest, ask: Ask, ctx: Context): Promise<ToolResult> {
  const note = (outcome: Answer['outcome']) =>
    noteAnswer(ctx, { layer: 'approval', tool: request.name }, { outcome })
  try {
    const output = toDecision(await ask(structuredClone(request), ctx))
    note(OUTCOMES[output.decision])
    return { output }
  } catch {
    note('failed')
    return { output: 'Asking failed.', isError: true }
  }
}

/** A `wrapToolCall` that puts a server's requests for approval to `ask`. */
export const answerServer =
  (ask: Ask): NonNullable<Middleware['wrapToolCall']> =>
  (call, next, ctx) =>
    call.name === APPROVAL_TOOL ? relay(toApprovalRequest(call), ask, ctx) : next(call)
