import type { ToolCall } from '../../core/messages.js'
import type { Context, Middleware } from '../../core/middleware.js'
import type { ToolResult } from '../../core/tool.js'
import { parseOptions } from '../../internal/options.js'
import { type ApprovalDecision, type ApprovalOptions, approvalOptions } from './options.js'
import { applies } from './rules.js'

/**
 * Asks a person before a tool runs. They see the input that will really run, wherever this layer stands, and
 * may approve, edit or reject it. A rejected call goes back to the model as an error result.
 *
 * @example
 * approval({ tools: ['placeOrder'], ask: ({ name, input }) => confirm(`${name} ${JSON.stringify(input)}`) })
 */
export function approval(options: ApprovalOptions): Middleware {
  const { tools, ask } = parseOptions('approval', approvalOptions, options)

  async function needsAsking(call: ToolCall, ctx: Context) {
    for (const rule of tools ?? []) if (await applies(rule, call, ctx)) return true
    return !tools
  }

  return {
    name: 'approval',
    appendOnly: true,
    async confirmToolCall(call, ctx): Promise<ToolCall | ToolResult | void> {
      const { id, name: tool } = call
      const note = (reason: string, what: string) => ctx.note(reason, { code: `approval.${what}`, tool })
      if (!(await needsAsking(call, ctx))) return note('No rule asks for approval.', 'skipped')
      ctx.signal.throwIfAborted()
      let answer: ApprovalDecision | undefined
      try {
        // A copy: a dialog that changed the input in place would get round the tool's schema.
        answer = await ask({ id, name: tool, input: structuredClone(call.input) }, ctx)
      } catch {
        note('Asking failed, which counts as a no.', 'failed')
        return { output: 'The user could not be asked to approve this call. It did not run.', isError: true }
      }
      const verdict = answer === true ? ({ decision: 'approve' } as const) : answer || undefined
      if (verdict?.decision === 'approve') return note('A person approved the call.', 'approved')
      if (verdict?.decision === 'edit' && verdict.input !== undefined) {
        note('A person edited the arguments.', 'edited')
        return { ...call, input: verdict.input }
      }
      note('A person did not approve the call.', 'rejected')
      const reason =
        verdict?.decision === 'reject' && verdict.reason ? ` Their reason: ${verdict.reason}` : ''
      return { output: `The user rejected this call. It did not run.${reason}`, isError: true }
    },
  }
}
