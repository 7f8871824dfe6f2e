import * as v from 'valibot'
import { optionError } from '../core/errors.js'
import { type Message, textOf } from '../core/messages.js'
import type { Context } from '../core/middleware.js'
import type { ModelRequest, ModelResponse } from '../core/model.js'
import { count, positive } from '../internal/options.js'
import { estimateTokens } from '../text/tokens.js'

/** The options that `budget` and `quota` have in common. */
export function meterOptions() {
  const price = v.pipe(v.number(), v.finite(), v.minValue(0))
  return {
    /** Input and output tokens together. Default: no limit. */
    maxTokens: v.optional(count()),
    /** In the currency of `prices`. Default: no limit. */
    maxCost: v.optional(positive()),
    /**
     * By model id, per million tokens: `{ 'deepseek-flash': { input: 2, cachedInput: 0.2, output: 8 } }`.
     * `cachedInput` is for input that the provider read from its prompt cache. Without it, that costs `input`.
     */
    prices: v.optional(
      v.record(v.string(), v.strictObject({ input: price, cachedInput: v.optional(price), output: price })),
    ),
    /** Tokens that must be free for the answer, when the request has no `maxOutputTokens`. */
    reserveTokens: v.optional(count(0)),
  }
}

type MeterSettings = v.InferOutput<v.ObjectSchema<ReturnType<typeof meterOptions>, undefined>>

/** Cost is in billionths: whole numbers add and subtract without drift. */
export type Spend = [calls: number, tokens: number, cost: number]

export const NOTHING: Spend = [0, 0, 0]

/** Ends a refusal. An order placed just before the run is refused would look to the user like one that failed. */
export const UNREAD =
  ' The tools that the model asked for were not run, since it could not read their results.'

const COST_SCALE = 1e9
const TOKENS_PER_PRICE = 1e6

/** The JSON of a message's tool calls, which a model reads and writes like any text. */
export const callsOf = (message: Message | ModelResponse) =>
  'toolCalls' in message && message.toolCalls?.length
    ? JSON.stringify(message.toolCalls.map(({ name, input }) => [name, input]))
    : ''

/** Estimates the tokens of requests. A tool loop sends the same messages at every step, so each is read once. */
function inputEstimator(): (request: ModelRequest) => number {
  const known = new WeakMap<Message, { content: unknown; tokens: number }>()
  function tokensOf(message: Message): number {
    const earlier = known.get(message)
    // A layer may have changed the message in place.
    if (earlier?.content === message.content) return earlier.tokens
    const tokens = estimateTokens(textOf(message) + callsOf(message))
    known.set(message, { content: message.content, tokens })
    return tokens
  }
  return ({ messages, tools }) =>
    messages.reduce(
      (sum, message) => sum + tokensOf(message),
      tools?.length ? estimateTokens(JSON.stringify(tools)) : 0,
    )
}

/** Some providers report zero for what they did not count. */
const reported = (tokens = 0) => tokens > 0 && Math.ceil(tokens)

/** Works out what a model call may cost, and what it did. */
export function createMeter(owner: string, { maxTokens, maxCost, prices, reserveTokens }: MeterSettings) {
  if (maxCost && !prices) throw optionError(owner, 'option "maxCost" needs "prices".')
  const inputOf = inputEstimator()

  function spend(modelId: string, { input = 0, cached = 0, output = 0 }): Spend {
    const price = prices && Object.hasOwn(prices, modelId) && prices[modelId]
    if (maxCost && !price) throw optionError(owner, `option "prices" lacks the model "${modelId}".`)
    if (!price) return [1, input + output, 0]
    const cost =
      (input - cached) * price.input + cached * (price.cachedInput ?? price.input) + output * price.output
    return [1, input + output, Math.round(cost * (COST_SCALE / TOKENS_PER_PRICE))]
  }

  return {
    spend,
    /** At the core, so that a model that an inner layer swaps in is not called without a price. */
    guard: maxCost ? (request: ModelRequest) => void spend(request.model.id, {}) : undefined,
    /** What must be free before the call starts. */
    needed: (request: ModelRequest): Spend =>
      maxTokens || maxCost
        ? spend(request.model.id, {
            input: inputOf(request),
            output: request.maxOutputTokens ?? reserveTokens,
          })
        : [1, 0, 0],
    /** What the call used. Nothing if it failed before any output, or if no model was asked. */
    used(request: ModelRequest, response: ModelResponse | undefined, ctx: Context): Spend {
      if (!response?.modelId && !ctx.progress?.produced && !ctx.progress?.released) return NOTHING
      const usage = response?.usage
      const input = reported(usage?.inputTokens) || inputOf(request)
      return spend(response?.modelId ?? request.model.id, {
        input,
        cached: Math.min(reported(usage?.cachedInputTokens) || 0, input),
        output:
          reported(usage?.outputTokens) ||
          estimateTokens(ctx.progress?.produced + (response ? callsOf(response) : '')),
      })
    },
  }
}

/** `a` plus `b`, or with a `sign` of -1, minus it. */
export const plus = (a: Spend, b: Spend, sign = 1): Spend => [
  a[0] + b[0] * sign,
  a[1] + b[1] * sign,
  a[2] + b[2] * sign,
]

/** The limits in the order and units of a `Spend`. */
export const limitsOf = (maxCalls: number | undefined, { maxTokens, maxCost }: MeterSettings) =>
  [maxCalls, maxTokens, maxCost && Math.round(maxCost * COST_SCALE)].map(
    (limit) => limit ?? Number.MAX_SAFE_INTEGER,
  ) as Spend

/** The option whose limit `total` passes, if any. */
export const exceeded = (total: Spend, limits: Spend) =>
  total[0] > limits[0]
    ? 'maxModelCalls'
    : total[1] > limits[1]
      ? 'maxTokens'
      : total[2] > limits[2]
        ? 'maxCost'
        : undefined

/** Usage beside its limits, for a note. */
export const meterFacts = (
  code: string,
  [calls, tokens, cost]: Spend,
  { maxModelCalls, maxTokens, maxCost }: MeterSettings & { maxModelCalls?: number },
) => ({ code, calls, maxModelCalls, tokens, maxTokens, cost: cost / COST_SCALE, maxCost })
