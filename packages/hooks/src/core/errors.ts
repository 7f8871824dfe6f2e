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

/** The base of every error that the SDK makes. None holds user text. */
export class MiddlewareError extends Error {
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

/** Refuses the options that are left over: a misspelt `middleware` or `userId` would switch a guard off. */
export function refuseUnknown(owner: string, rest: object): void {
  for (const name in rest) throw optionError(owner, `there is no option "${name}".`)
}
