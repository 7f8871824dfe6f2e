// All that the two ends share. The browser loads this file, so it imports nothing but types.
import type { Language } from '../../core/language.js'
import type { ModelPart } from '../../core/model.js'

export const WIRE_VERSION = 1

/** The answer is server-sent events, which proxies and compressors know not to buffer. */
export const STREAM_TYPE = 'text/event-stream'

/** What a browser may know of a failure. */
export interface WireError {
  /** Which of the SDK's classes to throw. Absent for a plain `MiddlewareError`. */
  kind?: 'rate-limit' | 'guardrail' | 'budget' | 'output'
  code: string
  message: string
  userMessage: Record<Language, string>
  httpStatus: number
  retryable: boolean
  refusal: boolean
  layer?: string
  rule?: string
  limit?: string
  retryAfterMs?: number
}

/** The body of a response that failed before its stream began. */
export interface WireFailure {
  version: typeof WIRE_VERSION
  error: WireError
  flags: string[]
}

/** A stream ends in `finish` or `error`. One that ends in neither was cut. */
export type WireEvent = (ModelPart | { type: 'error'; error: WireError }) & {
  /** From this event on, a value of these kinds is one that the server's `pii` has chosen to show. */
  vouchedKinds?: string[]
}
