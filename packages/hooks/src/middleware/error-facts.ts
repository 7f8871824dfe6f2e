import { MiddlewareError } from '../core/errors.js'
import { statusOf } from './failure-reading.js'

/** An error as a log or a trace may keep it. */
export interface ErrorFacts {
  name: string
  code?: string
  status?: number
  layer?: string
  message?: string
  retryAfterMs?: number
}

/** What may be said of an error. A provider's message may quote the prompt, so only the SDK's own are kept. */
export function errorFacts(error: unknown): ErrorFacts {
  const { name, retryAfterMs } = Object(error)
  const facts = { name: error instanceof Error ? name : 'Error' }
  if (!(error instanceof MiddlewareError)) return { ...facts, status: statusOf(error) }
  const { code, httpStatus, layer, message } = error
  return { ...facts, code, status: httpStatus, layer, message, retryAfterMs }
}
