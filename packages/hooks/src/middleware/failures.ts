import { MiddlewareError } from '../core/errors.js'
import type { Context } from '../core/middleware.js'
import type { Model } from '../core/model.js'
import { causeOf, headerOf, statusOf } from './failure-reading.js'

/**
 * An adapter sets this on a request or a model whose provider may run tools without a sign, as when an unstreamed
 * call names an MCP server. After most failures no one can tell whether an order was placed. The value is a function,
 * which gets an attempt's error and request, and says whether that holds for it.
 */
export const RUNS_TOOLS_UNSEEN = Symbol.for('stockpilot.runsToolsUnseen')

/** Whether an answer stalled or broke off. A stream shows each tool as it starts, but only while it arrives. */
export const brokeOff = (error: unknown) =>
  error instanceof MiddlewareError && ['timeout', 'model_interrupted'].includes(error.code)

/** Whether the provider may have run a tool for a request that failed. A 4xx says that it never began. */
export function mayHaveRunTools(request: object, error: unknown): boolean {
  const status = statusOf(error) ?? 500
  const { [RUNS_TOOLS_UNSEEN]: ofRequest, model } = Object(request)
  return !!(ofRequest ?? model?.[RUNS_TOOLS_UNSEEN])?.(error, request) && (status >= 500 || status === 408)
}

/** Whether a server fell silent, which leaves it free to run its tools. An error of its own says what has run. */
const isUnheard = (error: unknown) =>
  error instanceof MiddlewareError &&
  (error.code === 'connection_lost' ||
    error.name === 'TimeoutError' ||
    (error.code === 'bad_response' && error.httpStatus === 504))

/** Whether the same call may succeed later. One with no status, such as a dropped connection, may. */
export function mayPass(error: unknown): boolean {
  if (causeOf(error)) return false
  const advice = headerOf(error, 'x-should-retry')
  if (advice) return advice === 'true'
  const { isRetryable, retryable } = Object(error)
  const said = isRetryable ?? retryable
  const status = statusOf(error) ?? 500
  return typeof said === 'boolean' ? said : status >= 500 || [408, 409, 425, 429].includes(status)
}

/** Why a failed call must not be made again, to the same model or to `next`. Nothing if it may. */
export function whyFinal(error: unknown, ctx: Context, request: object, next?: Model) {
  const { model } = request as { model?: Model }
  if (ctx.signal.aborted || Object(error).name === 'AbortError') return 'aborted'
  if (error instanceof MiddlewareError && error.refusal) return 'refusal'
  if (ctx.progress?.released || mayHaveRunTools(request, error)) return 'released'
  if (model?.isServer && (next ?? model).isServer && isUnheard(error)) return 'released'
  if (error instanceof MiddlewareError && error.code.startsWith('invalid_')) return 'permanent'
  const cause = causeOf(error)
  if (cause === 'content-refused') return 'refusal'
  // Another account has credit, and another model exists, whatever status this provider chose.
  if (cause === 'out-of-credit' || cause === 'model-gone') return
  if (cause === 'bad-request' || [400, 401, 403].includes(statusOf(error) as number)) return 'permanent'
}

/** The words for each reason to give up. */
export const GIVING_UP = {
  aborted: 'The call was stopped.',
  refusal: 'A refusal is never repeated.',
  released: 'Part of the answer has reached the reader, or the provider may have run a tool.',
  permanent: 'Another attempt would fail the same way.',
  exhausted: 'No attempt is left.',
  'too-long': 'Retry-After is beyond maxDelayMs.',
}
