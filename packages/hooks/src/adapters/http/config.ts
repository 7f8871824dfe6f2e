import * as v from 'valibot'
import type { Middleware } from '../../core/middleware.js'
import type { ModelSettings } from '../../core/model.js'
import { type Schema, standardOf } from '../../core/schema.js'
import { checkSettings } from '../../core/settings.js'
import type { Tool } from '../../core/tool.js'
import { MAX_STEPS } from '../../core/tool-loop.js'
import { callback, count, implementing, parseOptions, positive } from '../../internal/options.js'
import { errorFacts } from '../../middleware/error-facts.js'
import { redactorFor } from '../../middleware/pii/privacy.js'
import { anyModel, timerSeconds } from '../../middleware/schemas.js'
import type { Store } from '../../stores/store.js'
import type { BrowserTool, Caller, HandlerOptions, PerCaller } from './options.js'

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
