import { optionError } from '../../core/errors.js'
import type { ToolCall } from '../../core/messages.js'
import type { Context, Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { refuseMisspeltTools } from '../../internal/tool-names.js'
import { askPerson } from './ask.js'
import { type ApprovalOptions, approvalOptions } from './options.js'
import { lendAsk, personOf } from './person.js'
import { applies, namesIn } from './rules.js'
import { answerServer } from './server-request.js'

/**
 * Asks a person before a tool runs. They see the input that will really run, wherever this layer stands, and
 * may approve, edit or reject it. A rejected call goes back to the model as an error result.
 *
 * @example
 * approval({ tools: ['placeOrder'], ask: ({ name, input }) => confirm(`${name} ${JSON.stringify(input)}`) })
 */
export function approval(options?: ApprovalOptions): Middleware {
  const { tools, ask } = parseOptions('approval', approvalOptions, options)
  const names = namesIn(tools ?? [])

  async function needsAsking(call: ToolCall, ctx: Context) {
    for (const rule of tools ?? []) if (await applies(rule, call, ctx)) return true
    return !tools
  }

  return {
    name: 'approval',
    appendOnly: true,
    beforeModel: (request) =>
      refuseMisspeltTools('approval', names, request.tools?.map(({ name }) => name) ?? []),
    async confirmToolCall(call, ctx) {
      if (await needsAsking(call, ctx))
        return (await askPerson(call, ctx, { layer: 'approval', ask })).verdict
      // An app with its own tool loop may never have listed its tools in a request.
      if (!ctx.tools.length) refuseMisspeltTools('approval', names, [call.name])
      ctx.note('No rule asks for approval.', { code: 'approval.skipped', tool: call.name })
    },
    ...(ask
      ? { state: (run) => lendAsk(run, ask), wrapToolCall: answerServer(ask) }
      : { beforeAgent: demandPerson }),
  }
}

function demandPerson(ctx: Context): void {
  if (personOf(ctx)) return
  throw optionError(
    'approval',
    'option "ask" is required, except under createHandler, createChat or useAgent.',
  )
}
