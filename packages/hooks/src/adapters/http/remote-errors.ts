import { MiddlewareError, OutputError } from '../../core/errors.js'
import { BudgetError, GuardrailError, RateLimitError } from '../../core/refusals.js'
import type { WireError } from './wire.js'

/** The error that the server's stack threw, as its own class again. */
export function fromWireError({ kind, message, retryAfterMs, ...fields }: WireError): MiddlewareError {
  if (kind === 'rate-limit')
    return new RateLimitError(message, { ...fields, retryAfterMs: retryAfterMs ?? 0 })
  // What the schema said may quote the answer, so it stays on the server.
  if (kind === 'output') return new OutputError("it does not fit the server's schema")
  if (kind === 'budget') return new BudgetError(message, { ...fields, retryAfterMs })
  return new (kind === 'guardrail' ? GuardrailError : MiddlewareError)(message, fields)
}

/** Not retryable: the server may have run a tool whose news never arrived. */
export const connectionLost = (cause?: unknown) =>
  new MiddlewareError('The connection to the server failed before the answer was complete.', {
    code: 'connection_lost',
    httpStatus: 502,
    userMessage: {
      zh: '连接中断，回答未完成。',
      en: 'The connection was lost before the answer was complete.',
    },
    cause,
  })

/** For an answer from something other than the handler: a proxy, a login page, a wrong URL. */
export function foreignResponse({ ok, status, headers }: Response): MiddlewareError {
  const message = `The server answered ${status}, but not as createHandler does. Check the URL and any proxy.`
  if (status !== 429)
    return new MiddlewareError(message, { code: 'bad_response', httpStatus: ok ? 502 : status })
  const after = headers.get('retry-after') ?? ''
  const wait = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now()
  return new RateLimitError(message, { retryAfterMs: wait > 0 ? wait : 1000 })
}
