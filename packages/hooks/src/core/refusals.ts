import { KIND, MiddlewareError, type MiddlewareErrorOptions } from './errors.js'

/** Too many requests (429). */
export class RateLimitError extends MiddlewareError {
  static override readonly [KIND] = 'RateLimitError'
  override name = 'RateLimitError'
  /** How long until a request would be admitted, in milliseconds. */
  declare readonly retryAfterMs: number

  constructor(message: string, options: MiddlewareErrorOptions & { retryAfterMs: number }) {
    const seconds = Math.ceil(options.retryAfterMs / 1000)
    super(message, {
      code: 'rate_limited',
      httpStatus: 429,
      retryable: true,
      refusal: true,
      userMessage: {
        zh: `请求过于频繁，请 ${seconds} 秒后再试。`,
        en: `Too many requests. Try again in ${seconds} s.`,
      },
      ...options,
    })
  }
}

/** A guard refused the question or the answer (400). */
export class GuardrailError extends MiddlewareError {
  static override readonly [KIND] = 'GuardrailError'
  override name = 'GuardrailError'
  /** The id of the rule, or the kind of personal data, that caused the refusal. */
  declare readonly rule?: string

  constructor(message: string, options?: MiddlewareErrorOptions & { rule?: string }) {
    super(message, {
      code: 'guardrail_blocked',
      httpStatus: 400,
      refusal: true,
      userMessage: { zh: '抱歉，无法处理这个请求。', en: 'Sorry, I cannot help with this request.' },
      ...options,
    })
  }
}

/** A budget or quota is used up (402). */
export class BudgetError extends MiddlewareError {
  static override readonly [KIND] = 'BudgetError'
  override name = 'BudgetError'
  /** The option that set the limit, such as `maxToolCalls`. */
  declare readonly limit?: string
  /** For a quota, how long until it renews, in milliseconds. */
  declare readonly retryAfterMs?: number

  constructor(message: string, options?: MiddlewareErrorOptions & { limit?: string; retryAfterMs?: number }) {
    super(message, {
      code: 'budget_exceeded',
      httpStatus: 402,
      refusal: true,
      userMessage: { zh: '已达到用量上限。', en: 'The usage limit has been reached.' },
      ...options,
    })
  }
}
