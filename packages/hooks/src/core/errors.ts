import type { Language } from './language.js'

export interface MiddlewareErrorOptions {
  code?: string
  httpStatus?: number
  retryable?: boolean
  /** A layer said no on purpose, as opposed to something breaking. */
  refusal?: boolean
  /** The engine fills in the name of the layer that threw. */
  layer?: string
  /** Words fit to show to the user: one text, or one for each language. */
  userMessage?: string | Record<Language, string>
  cause?: unknown
}

/** Names `MiddlewareError` and each of the SDK's classes that extend it directly, the same in every copy of the SDK. */
export const KIND: unique symbol = Symbol.for('stockpilot.error')

/** The base of every error that the SDK makes. None holds user text. */
export class MiddlewareError extends Error {
  static readonly [KIND]: string = 'MiddlewareError'

  /** An app may load both the ES module and the CommonJS build. Their errors are instances of both. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass that is asked about
    const asked = this as typeof MiddlewareError
    if (!Object.hasOwn(asked, KIND)) return Error[Symbol.hasInstance].call(asked, value)
    const kind = Object(value).constructor?.[KIND]
    return asked === MiddlewareError ? !!kind : kind === asked[KIND]
  }

  override name = 'MiddlewareError'
  declare readonly code: string
  declare readonly httpStatus: number
  declare readonly retryable: boolean
  declare readonly refusal: boolean
  declare layer?: string
  /** The language of `userMessage`. The engine fills in the run's. */
  declare language?: Language
  readonly #userMessage: string | Record<Language, string>

  constructor(message: string, { userMessage, cause, ...fields }: MiddlewareErrorOptions = {}) {
    super(message, cause === undefined ? {} : { cause })
    Object.assign(this, { code: 'failed', httpStatus: 500, retryable: false, refusal: false }, fields)
    this.#userMessage = userMessage ?? { zh: '请求未能完成。', en: 'The request could not be completed.' }
  }

  /** Words fit to show to the user, in the language of their question. */
  get userMessage(): string {
    const words = this.#userMessage
    return typeof words === 'string' ? words : words[this.language ?? 'en']
  }
}

/** A middleware broke a rule of the engine. The message names it and the rule. */
export const hookError = (layer: string | undefined, problem: string) =>
  new MiddlewareError(`Middleware "${layer}": ${problem}`, { code: 'invalid_hook', layer })

/** An option is wrong. The message names the option. */
export const optionError = (owner: string, problem: string) =>
  new MiddlewareError(`${owner}: ${problem}`, { code: 'invalid_option', layer: owner })

/** Refuses options that do not exist: a misspelt `middleware` or `userId` would switch a guard off. */
export function refuseUnknown(owner: string, options: object, known: readonly string[] = []): void {
  for (const name of Object.keys(options))
    if (!known.includes(name)) throw optionError(owner, `there is no option "${name}".`)
}

/** The model stopped before its answer was complete. Asking again may work. */
export const interruptedError = (message: string, cause?: unknown) =>
  new MiddlewareError(message, {
    code: 'model_interrupted',
    httpStatus: 502,
    retryable: true,
    userMessage: { zh: '回答中断了，请重试。', en: 'The answer was interrupted. Please try again.' },
    cause,
  })

/** The answer failed the run's `output` schema twice (502). */
export class OutputError extends MiddlewareError {
  static override readonly [KIND] = 'OutputError'
  override name = 'OutputError'
  readonly #problem: string

  constructor(problem: string) {
    super('The answer does not fit the output schema. See error.problem.', {
      code: 'invalid_output',
      httpStatus: 502,
    })
    this.#problem = problem
  }

  /** What the schema said. It may quote the answer, so it is in neither `message` nor the error's JSON. */
  get problem(): string {
    return this.#problem
  }
}

export const isRefusal = (error: unknown) => error instanceof MiddlewareError && error.refusal
