import * as v from 'valibot'
import type { Awaitable, Middleware } from '../../core/middleware.js'
import type { Model, ModelSettings } from '../../core/model.js'
import type { RunOptions } from '../../core/run-state.js'
import { type Schema, standardOf } from '../../core/schema.js'
import { checkSettings } from '../../core/settings.js'
import type { Tool } from '../../core/tool.js'
import { MAX_STEPS } from '../../core/tool-loop.js'
import { callback, count, implementing, parseOptions, positive } from '../../internal/options.js'
import { errorFacts } from '../../middleware/error-facts.js'
import { redactorFor } from '../../middleware/pii/privacy.js'
import { anyModel, timerSeconds } from '../../middleware/schemas.js'
import type { Store } from '../../stores/store.js'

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
  /** Retrieves documents for a question, which go before those of the browser's run. It is asked before the stack runs. */
  context?(
    asked: Caller & { question: string; signal: AbortSignal },
  ): Awaitable<readonly string[] | undefined>
  /** A schema that the answer must fit. An answer that fails it is asked for once more. */
  output?: PerCaller<Schema | undefined>
  /** The stack, outermost first. */
  middleware?: readonly Middleware[]
  /** Added to every request. A client can only ask for JSON, and only if this names no format. */
  settings?: ModelSettings
  /** The most model calls for one request. Default: 20. */
  maxSteps?: number
  /**
   * Encrypts the tool results that the browser keeps for the next turn: 32 characters or more, the same on
   * every server. Default: a random key, which lasts as long as this handler.
   */
  secret?: string
  /**
   * Remembers which approvals have been answered, so that a yes runs once. With a `secret`, approval needs one that
   * all servers share. Default: this handler's memory.
   */
  store?: Store
  /** How long the user has to answer a request for approval, in seconds. Default: 900. */
  approvalSeconds?: number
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

/** Some schemas, such as ArkType's, are functions too. */
const isPicker = (option: unknown): option is (caller: Caller) => unknown =>
  typeof option === 'function' && !standardOf(option as unknown as Schema)

// Not a union, whose error would not say what is wrong with the value.
const perCaller = <T>(schema: v.GenericSchema<T>) =>
  v.lazy((value): v.GenericSchema<PerCaller<T>> => (isPicker(value) ? callback() : schema))

const byName = <T>(schema: v.GenericSchema<T>) => v.record(v.string(), schema)

const anySchema = () => v.custom<Schema>((value) => Object(value) === value, 'Expected a schema')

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
    context: v.optional(callback<NonNullable<HandlerOptions['context']>>()),
    output: v.optional(perCaller(anySchema())),
    shareTools: v.optional(v.array(v.string()), []),
    middleware: v.optional(v.custom<Middleware[]>(Array.isArray, 'Expected an array'), []),
    settings: v.optional(
      v.custom<ModelSettings>((value) => typeof value === 'object', 'Expected an object'),
      {},
    ),
    maxSteps: v.optional(count(), MAX_STEPS),
    secret: v.optional(
      v.pipe(v.string('Expected a string'), v.minLength(32, 'Expected 32 characters or more')),
    ),
    store: v.optional(implementing<Store>('hit')),
    approvalSeconds: v.optional(positive(), 900),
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

export function parseHandlerOptions(options: unknown) {
  const config = parseOptions('createHandler', handlerOptions(), options)
  checkSettings('createHandler', config.settings)
  return config
}

export type Config = ReturnType<typeof parseHandlerOptions>

/** Returns what picks a caller's model, system prompt, tools and output. What a function gives is checked as a value would be. */
export function callerPicker(config: Config) {
  const schema = v.object({
    model: anyModel(),
    system: v.optional(v.string()),
    tools: v.optional(toolSet(), {}),
    output: v.optional(anySchema()),
  })
  return async (caller: Caller) => {
    const [model, system, tools, output] = await Promise.all(
      [config.model, config.system, config.tools, config.output].map((option) =>
        isPicker(option) ? option(caller) : option,
      ),
    )
    return parseOptions('createHandler', schema, { model, system, tools, output })
  }
}

export type Picked = Awaited<ReturnType<ReturnType<typeof callerPicker>>>
