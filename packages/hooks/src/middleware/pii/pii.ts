import { andThen } from '../../core/async.js'
import type { Message } from '../../core/messages.js'
import type { Context, Middleware } from '../../core/middleware.js'
import type { ModelRequest } from '../../core/model.js'
import { parseOptions } from '../../internal/options.js'
import { refuseMisspeltTools } from '../../internal/tool-names.js'
import { Conversation } from './conversation.js'
import { displayData, displayText } from './display.js'
import { isValue } from './finder.js'
import { HIDDEN_BY, type HiddenRequest } from './hidden-request.js'
import { conversationsOf } from './layers.js'
import { withField } from './messages.js'
import { type PiiOptions, piiOptions } from './options.js'
import { Policy } from './policy.js'
import { refuse, report } from './report.js'
import { guardCall, resolveCalls } from './tool-calls.js'

type PiiContext = Context<Conversation>

/** Goes on once the app has told all that it knows of some messages. Without an async option, that is at once. */
const informed = <T>(ctx: PiiContext, messages: readonly Message[], next: () => T) =>
  andThen(
    ctx.state.lookups?.settle(messages, () => ctx.signal),
    next,
  )

/** A slip here would leak nothing, but a tool would never run, or a customer would read masks for their own details. */
function refuseMisspeltLists(ctx: PiiContext): void {
  const { revealTo, maskFor, restoreFrom } = ctx.state.policy.settings
  for (const names of [revealTo, maskFor, restoreFrom])
    if (names.length) refuseMisspeltTools('pii', names, ctx.tools)
}

/** Tells the model's adapter of the run's `pii` layers, where it may need to know. */
const marked = (request: HiddenRequest, ctx: PiiContext) =>
  ctx.state.hiddenKinds.size || request.model.isServer
    ? withField(request, HIDDEN_BY, conversationsOf(ctx))
    : request

function hideRequest(request: ModelRequest, ctx: PiiContext, from: 'app' | 'layer'): ModelRequest {
  const { state, messages: whole } = ctx
  if (!state.hasBegun) refuseMisspeltLists(ctx)
  // An outer layer may have dropped the turn that says what a value is.
  for (let index = 0; !state.hasBegun && index < whole.length; index++)
    if (whole[index]?.role !== 'tool') state.readings.read(whole, index, 'input')
  const { messages, tally } = state.hide(request.messages, from)
  report(ctx, 'hidden', tally)
  return marked(withField(request, 'messages', messages), ctx)
}

function refuseBlocked(ctx: PiiContext): void {
  const { finder, policy } = ctx.state
  const asked = ctx.messages.findLast(({ role }) => role === 'assistant')?.content as string | undefined
  for (const span of finder.find(ctx.question, { asked }))
    if (isValue(span) && policy.actionFor(span.kind) === 'block') refuse(ctx, 'question', span.kind)
}

/**
 * Keeps personal data from the model: it sees `[PHONE_1]`, and the user reads their own number again. A tool gets
 * real values only if it is in `revealTo`; a call to any other that holds one does not run.
 *
 * @example
 * pii({ revealTo: ['sendAlert'], restoreFrom: ['getAccount'] })
 */
export function pii(options?: PiiOptions): Middleware {
  const policy = new Policy(parseOptions('pii', piiOptions, options))
  const layer: Middleware<Conversation> = {
    name: 'pii',
    appendOnly: true,
    state: (run) => new Conversation(policy, run, conversationsOf(run)),
    beforeAgent: (ctx) => (policy.blocks ? informed(ctx, ctx.messages, () => refuseBlocked(ctx)) : undefined),
    beforeModel: (request, ctx) => informed(ctx, request.messages, () => hideRequest(request, ctx, 'app')),
    guardModelCall(request, ctx) {
      // An inner layer may have made the request anew.
      if (ctx.state.isHidden(request.messages)) return marked(request, ctx)
      const added = request.messages.filter((message) => !ctx.state.readings.get(message))
      return informed(ctx, added, () => hideRequest(request, ctx, 'layer'))
    },
    filterText: displayText,
    afterModel: (response, ctx) => (response.toolCalls.length ? resolveCalls(response, ctx) : undefined),
    guardToolCall: (call, ctx) =>
      informed(ctx, ctx.state.hasBegun ? [] : ctx.messages, () => guardCall(call, ctx)),
    filterToolData: displayData,
  }
  if (policy.settings.restoreFrom.length) {
    // The stream shows a result before the next request is read.
    layer.wrapToolCall = async (call, next, ctx) => {
      const result = await next(call)
      if (!result.isError && policy.settings.restoreFrom.includes(call.name)) ctx.state.claim(result.output)
      return result
    }
  }
  return layer as Middleware
}
