import * as v from 'valibot'
import type { Awaitable, Middleware } from '../../core/middleware.js'
import type { Model, ModelSettings } from '../../core/model.js'
import type { RunOptions } from '../../core/run-state.js'
import type { Tool } from '../../core/tool.js'
import { callback, count, implementing, parseOptions } from '../../internal/options.js'
import { errorFacts } from '../../middleware/error-facts.js'
import { redactorFor } from '../../middleware/pii/privacy.js'
import { anyModel, timerSeconds } from '../../middleware/schemas.js'

/** Who is asking, as the server has found out. */
export type Caller = Pick<RunOptions, 'userId' | 'role' | 'metadata'>

/** A tool that the server describes and the browser runs. */
export type BrowserTool = Omit<Tool, 'execute'>

/** One value for all, or a function that picks it for each request. */
type PerCaller<T> = T | ((caller: Caller) => Awaitable<T>)

export interface HandlerOptions<Rest extends unknown[] = []> {
  /**
   * Finds the caller from a session or a token. Returning nothing answers 401; `{}` admits anyone as
   * `anonymous`. It gets all the handler's arguments, so a framework's context can come after the request.
   */
  identify(request: Request, ...rest: Rest): Awaitable<Caller | null | undefined>
  model: PerCaller<Model>
  /** The system prompt. A client's system messages are dropped. */
  system?: PerCaller<string>
  /** Tools that run on the server. Their `execute` is told the caller's `userId` and `role`. */
  tools?: PerCaller<Record<string, Tool>>
  /** Tools that run in the browser. The model is offered those that the browser's agent has too. */
  browserTools?: Record<string, BrowserTool>
  /** Server tools whose input and output the browser may read, masked like the answer. Default: none. */
  shareTools?: readonly string[]
  /** The stack, outermost first. */
  middleware?: readonly Middleware[]
  /** Added to every request. A client cannot set any. */
  settings?: ModelSettings
  /** The most model calls for one request. Default: 20. */
  maxSteps?: number
  /**
   * Encrypts the tool results that the browser keeps for the next turn: 32 characters or more, the same on
   * every server. Default: a random key, which lasts as long as this handler.
   */
  secret?: string
  /** Other origins whose pages may call, with cookies, such as `https://app.example.com`. Default: none. */
  allowedOrigins?: readonly string[]
  /** What may be attached; `image/*` covers a family. Default: images and PDF. */
  mediaTypes?: readonly string[]
  /** The largest body, in bytes. Default: 4 MiB. */
  maxBodyBytes?: number
  /** The deepest nesting of the body's JSON. Default: 64. */
  maxDepth?: number
  /** The longest conversation, in messages. Default: 2,000. */
  maxMessages?: number
  /** The longest silence, in seconds, before a comment is sent to keep proxies from cutting it. Default: 15. */
  heartbeatSeconds?: number
  /** Gets each failure that the client is not told in full. Default: logs it, without a provider's words. */
  onError?(error: unknown): void
}

const isOrigin = (text: string) => URL.canParse(text) && new URL(text).origin === text

// Not a union, whose error would not say what is wrong with the value.
const perCaller = <T>(schema: v.GenericSchema<T>) =>
  v.lazy((value): v.GenericSchema<PerCaller<T>> => (typeof value === 'function' ? callback() : schema))

const byName = <T>(schema: v.GenericSchema<T>) => v.record(v.string(), schema)

const toolSet = () => byName(implementing<Tool>('execute'))

function logFailure(error: unknown): void {
  const { name, code = Object(error).code, status, message } = errorFacts(error)
  const facts = [name, code, status].filter((fact) => /^\w{1,40}$/.test(fact ?? ''))
  const words = message ? redactorFor()(message) : 'Pass onError to see the error.'
  console.error(`createHandler: a request failed (${facts.join(' ')}). ${words}`)
}

const handlerOptions = () =>
  v.strictObject({
    identify: callback<HandlerOptions<unknown[]>['identify']>(),
    model: perCaller(anyModel()),
    system: v.optional(perCaller(v.string())),
    tools: v.optional(perCaller(toolSet()), {}),
    browserTools: v.optional(
      byName(
        v.custom<BrowserTool>(
          (tool) => typeof Object(tool).description === 'string',
          'Expected a description',
        ),
      ),
      {},
    ),
    shareTools: v.optional(v.array(v.string()), []),
    middleware: v.optional(v.custom<Middleware[]>(Array.isArray, 'Expected an array'), []),
    settings: v.optional(v.custom<ModelSettings>((value) => typeof value === 'object', 'Expected an object')),
    maxSteps: v.optional(count(), 20),
    secret: v.optional(
      v.pipe(v.string('Expected a string'), v.minLength(32, 'Expected 32 characters or more')),
    ),
    allowedOrigins: v.optional(
      v.array(
        v.pipe(v.string(), v.check(isOrigin, 'Expected an origin with no path, such as https://example.com')),
      ),
      [],
    ),
    mediaTypes: v.optional(v.array(v.string()), ['image/*', 'application/pdf']),
    maxBodyBytes: v.optional(count(), 4 * 2 ** 20),
    maxDepth: v.optional(count(), 64),
    maxMessages: v.optional(count(), 2000),
    heartbeatSeconds: v.optional(timerSeconds(), 15),
    onError: v.optional(callback<(error: unknown) => void>(), () => logFailure),
  })

export const parseHandlerOptions = (options: unknown) =>
  parseOptions('createHandler', handlerOptions(), options)

export type Config = ReturnType<typeof parseHandlerOptions>

/** Returns what picks a caller's model, system prompt and tools. What a function gives is checked as a value would be. */
export function callerPicker(config: Config) {
  const schema = v.object({
    model: anyModel(),
    system: v.optional(v.string()),
    tools: v.optional(toolSet(), {}),
  })
  return async (caller: Caller) => {
    const [model, system, tools] = await Promise.all(
      [config.model, config.system, config.tools].map((option) =>
        typeof option === 'function' ? option(caller) : option,
      ),
    )
    return parseOptions('createHandler', schema, { model, system, tools })
  }
}
