import { MiddlewareError } from '../core/errors.js'
import type { Context } from '../core/middleware.js'

/** The fields in which provider clients describe a failure. */
export interface Failure {
  name?: unknown
  status?: unknown
  statusCode?: unknown
  httpStatus?: unknown
  code?: unknown
  isRetryable?: unknown
  retryable?: unknown
  retryAfterMs?: unknown
  headers?: unknown
  responseHeaders?: unknown
  response?: { status?: unknown; headers?: unknown }
}

/** The HTTP status of a failure, wherever its client puts it. */
export function statusOf(error: unknown): number | undefined {
  const { status, statusCode, httpStatus, response, code }: Failure = Object(error)
  return [status, statusCode, httpStatus, response?.status, code].map(Number).find((n) => n >= 400 && n < 600)
}

/** Whether the same call may succeed later. One with no status, such as a dropped connection, may. */
export function mayPass(error: unknown): boolean {
  const { isRetryable, retryable }: Failure = Object(error)
  const said = isRetryable ?? retryable
  const status = statusOf(error) ?? 500
  return typeof said === 'boolean' ? said : status >= 500 || [408, 409, 425, 429].includes(status)
}

/** Why a failed call must not be made again, to any model. Nothing if it may. */
export function whyFinal(error: unknown, ctx: Context) {
  if (ctx.signal.aborted || (error as Failure | undefined)?.name === 'AbortError') return 'aborted'
  if (error instanceof MiddlewareError && error.refusal) return 'refusal'
  if (ctx.progress?.released) return 'released'
  const misuse = error instanceof MiddlewareError && error.code.startsWith('invalid_')
  if (misuse || [400, 401, 403, 404].includes(statusOf(error) as number)) return 'permanent'
}

/** The words for each reason to give up. */
export const GIVING_UP = {
  aborted: 'The call was stopped.',
  refusal: 'A refusal is never repeated.',
  released: 'Part of the answer has reached the reader.',
  permanent: 'Another attempt would fail the same way.',
  exhausted: 'No attempt is left.',
  'too-long': 'Retry-After is beyond maxDelayMs.',
}
