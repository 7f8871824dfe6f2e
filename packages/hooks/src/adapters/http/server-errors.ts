import { MiddlewareError, OutputError } from '../../core/errors.js'
import type { Language } from '../../core/language.js'
import { BudgetError, GuardrailError, RateLimitError } from '../../core/refusals.js'
import { mayPass } from '../../middleware/failures.js'
import type { WireError } from './wire.js'

const PROBLEMS = {
  invalid_request: [400, '请求无效。', 'The request is not valid.'],
  unsupported_version: [400, '页面已过期，请刷新。', 'This page is out of date. Please reload it.'],
  unsupported_attachment: [400, '不支持这个附件。', 'This attachment is not supported.'],
  unauthorized: [401, '请先登录。', 'Please sign in first.'],
  forbidden_origin: [403, '不允许来自这个网站的请求。', 'Requests from this site are not allowed.'],
  method_not_allowed: [405, '请求无效。', 'The request is not valid.'],
  request_too_large: [
    413,
    '内容过长，请缩短或开始新对话。',
    'This is too long. Shorten it or start a new chat.',
  ],
  unsupported_media_type: [415, '请求无效。', 'The request is not valid.'],
} as const

/** The handler's own refusal. Its message crosses the wire, so it names the cause and quotes nothing. */
export class RequestError extends MiddlewareError {
  constructor(code: keyof typeof PROBLEMS, message: string) {
    const [httpStatus, zh, en] = PROBLEMS[code]
    super(message, { code, httpStatus, refusal: true, userMessage: { zh, en } })
  }
}

/** The browser's run picks the language, and may have been told one that the question does not show. */
function inBothLanguages(error: MiddlewareError): Record<Language, string> {
  const { language } = error
  const say = (language: Language) => Object.assign(error, { language }).userMessage
  const words = { zh: say('zh'), en: say('en') }
  error.language = language
  return words
}

function particulars(error: MiddlewareError): Partial<WireError> {
  if (error instanceof RequestError) return { message: error.message }
  if (error instanceof RateLimitError) return { kind: 'rate-limit', retryAfterMs: error.retryAfterMs }
  if (error instanceof GuardrailError) return { kind: 'guardrail', rule: error.rule }
  if (error instanceof BudgetError)
    return { kind: 'budget', limit: error.limit, retryAfterMs: error.retryAfterMs }
  return error instanceof OutputError ? { kind: 'output' } : {}
}

/** What may cross the wire. An error's own message never does: a provider's may quote its key. */
export function toWireError(thrown: unknown): WireError {
  const error =
    thrown instanceof MiddlewareError
      ? thrown
      : new MiddlewareError('', { code: 'server_failed', httpStatus: 502, retryable: mayPass(thrown) })
  const { code, retryable, refusal, layer, httpStatus } = error
  // A failure with a 4xx status is the server's trouble with a provider, and no fault of the client's.
  const fits = httpStatus >= (refusal ? 400 : 500) && httpStatus < 600
  return {
    code,
    message: `The server ${refusal ? 'refused' : 'could not complete'} the request (${code}).`,
    userMessage: inBothLanguages(error),
    httpStatus: fits ? httpStatus : 500,
    retryable,
    refusal,
    layer,
    ...particulars(error),
  }
}
