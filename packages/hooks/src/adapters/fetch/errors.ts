import { MiddlewareError } from '../../core/errors.js'
import { PROVIDER_TOOL_INTERRUPTED } from '../../host/provider-tools.js'
import { statusOf } from '../../middleware/failure-reading.js'
import { mayPass } from '../../middleware/failures.js'
import { forwardable } from './output.js'
import type { Failure, Format } from './wire/format.js'
import type { Json } from './wire/json.js'

/** What a provider answered in place of a reply. `retry` and `fallback` read its status, headers and body. */
export class ProviderError extends Error {
  override name = 'ProviderError'

  constructor(
    readonly body: string,
    readonly headers: Headers,
    /** Absent for an error inside a response that began well. */
    readonly status?: number,
  ) {
    super(status ? `The provider answered with status ${status}.` : 'The provider reported an error.')
  }
}

/** The request got no response. The client is given the `cause`, as its own `fetch` would have thrown it. */
export class Unreachable extends Error {
  override name = 'UnreachableError'

  constructor(cause: unknown) {
    super('The provider could not be reached.', { cause })
  }
}

function describe(error: unknown): Failure {
  if (!(error instanceof MiddlewareError))
    return { status: statusOf(error) ?? 500, code: 'failed', message: String(Object(error).message ?? error) }
  const { httpStatus: status, code, refusal, userMessage } = error
  // LangChain and the AI SDK ignore `x-should-retry`, and repeat any 5xx.
  if (code === PROVIDER_TOOL_INTERRUPTED) return { status: 400, code, message: error.message }
  if (!refusal) return { status, code, message: error.message }
  // LangChain ignores `x-should-retry`, and repeats a 429 unless its message has these words.
  return { status, code, message: status === 429 ? `${userMessage} (usage quota)` : userMessage }
}

/** An error in the provider's own shape. */
export function errorBodyOf(error: unknown, format: Format): Json {
  if (error instanceof ProviderError && !error.status) return JSON.parse(error.body)
  const body = format.errorBody(describe(error))
  if (error instanceof MiddlewareError) {
    const { layer, userMessage, details } = error as MiddlewareError & { details?: Json }
    Object.assign(body.error, { layer, userMessage, details })
  }
  return body
}

/** The response for a request that failed before any of its answer went out. Throws if there was no response. */
export function errorResponse(error: unknown, format: Format): Response {
  if (error instanceof Unreachable) throw error.cause
  if (error instanceof ProviderError && error.status)
    return new Response(error.body || null, { status: error.status, headers: forwardable(error.headers) })

  const isProviders = error instanceof ProviderError
  const mayRetry = isProviders
    ? mayPass(error)
    : error instanceof MiddlewareError && error.retryable && !error.refusal
  const headers = new Headers({ 'x-should-retry': String(mayRetry) })
  const { retryAfterMs } = Object(error)
  if (retryAfterMs > 0) headers.set('retry-after', String(Math.ceil(retryAfterMs / 1000)))
  headers.set('content-type', 'application/json')
  const status = isProviders ? (mayRetry ? 502 : 400) : describe(error).status
  return new Response(JSON.stringify(errorBodyOf(error, format)), { status, headers })
}
