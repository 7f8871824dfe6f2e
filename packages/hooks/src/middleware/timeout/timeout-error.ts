import { KIND, MiddlewareError } from '../../core/errors.js'

const PROBLEMS = {
  startSeconds: 'The model sent nothing for',
  idleSeconds: 'The model stalled for',
  totalSeconds: 'The model call took more than',
  toolSeconds: 'The tool gave no result in',
}

/** A model or tool took too long, and was aborted (504). */
export class TimeoutError extends MiddlewareError {
  static override readonly [KIND] = 'TimeoutError'
  override name = 'TimeoutError'

  constructor(
    /** The option that set the limit. */
    readonly limit: keyof typeof PROBLEMS,
    readonly seconds: number,
  ) {
    super(`${PROBLEMS[limit]} ${seconds} s (${limit}).`, {
      code: 'timeout',
      httpStatus: 504,
      retryable: true,
      layer: 'timeout',
      userMessage: { zh: '响应超时，请稍后再试。', en: 'The answer took too long. Please try again.' },
    })
  }
}
