import { ignore } from '../../core/async.js'
import type { ToolCall } from '../../core/messages.js'
import type { Context, Middleware, Next } from '../../core/middleware.js'
import type { ModelRequest, ModelResponse } from '../../core/model.js'
import { BudgetError } from '../../core/refusals.js'
import { parseOptions } from '../../internal/options.js'
import { askStore, storeKey } from '../../stores/access.js'
import { memoryStore } from '../../stores/memory.js'
import type { Reservation } from '../../stores/store.js'
import { createMeter, exceeded, limitsOf, meterFacts, NOTHING, plus, type Spend, UNREAD } from '../meter.js'
import { type QuotaOptions, quotaOptions } from './options.js'

const DEFAULT_CALLS = 1000

/**
 * Held for an answer of unknown length, so that calls made at once cannot all spend the same remainder.
 * It need not be free: a guess must not keep a user from the end of their quota.
 */
const GUESSED_TOKENS = 500

interface QuotaState {
  /** The calls and settlements that the run's end waits for. */
  pending: PromiseLike<unknown>[]
  /** The tools that the latest model call asked for, what that call needed, and the user's total after it. */
  latest?: { toolCalls: readonly ToolCall[]; needed: Spend; total: Reservation }
}

/**
 * Limits each user's model calls, tokens or cost per period, across runs, with a `BudgetError` that says
 * when it renews.
 *
 * @example
 * quota({ maxTokens: 200_000, periodSeconds: 86_400, store: redisStore(client) })
 */
export function quota(options?: QuotaOptions): Middleware<QuotaState> {
  const settings = parseOptions('quota', quotaOptions, options)
  const { maxTokens, maxCost, periodSeconds, store = memoryStore(), storeTimeoutMs, now } = settings
  if (!maxTokens && !maxCost) settings.maxModelCalls ??= DEFAULT_CALLS
  const meter = createMeter('quota', settings)
  const limits = limitsOf(settings.maxModelCalls, settings)
  const periodMs = Math.ceil(periodSeconds * 1000)

  const guessFor = ({ model, maxOutputTokens }: ModelRequest) =>
    (maxTokens || maxCost) && (maxOutputTokens ?? settings.reserveTokens) === undefined
      ? plus(meter.spend(model.id, { output: GUESSED_TOKENS }), [1, 0, 0], -1)
      : NOTHING

  function refuse(ctx: Context, { used, resetMs }: Reservation, needed: Spend, why = ''): never {
    const limit = exceeded(plus(used as Spend, needed), limits) ?? 'maxModelCalls'
    const reason = `The call would pass the user's ${limit} (${settings[limit]}) for this period.${why}`
    ctx.note(reason, {
      ...meterFacts('quota.exceeded', used as Spend, settings),
      limit,
      periodSeconds,
      resetMs,
    })
    throw new BudgetError(reason, { code: 'quota_exceeded', limit, retryAfterMs: resetMs })
  }

  async function call(
    request: ModelRequest,
    next: Next<ModelRequest, ModelResponse>,
    ctx: Context<QuotaState>,
  ) {
    const key = storeKey('quota', settings.namespace, limits, periodMs, ctx.userId || 'anonymous')
    const needed = meter.needed(request)
    const guess = guessFor(request)
    const held = plus(needed, guess)
    // The answer is already paid for: a store that fails now leaves the reservation standing, and no more.
    const settle = async ({ admitted, period }: Reservation, used: Spend) => {
      const amounts = plus(used, held, -1)
      if (admitted) await askStore(storeTimeoutMs, () => store.settle(key, { amounts, period, now: now() }))
    }

    const reserving = (async () =>
      store.reserve(key, { amounts: held, limits: plus(limits, guess), periodMs, now: now() }))()
    let reservation: Reservation
    try {
      reservation = await askStore(storeTimeoutMs, () => reserving)
    } catch (error) {
      // A slow store may still make the reservation, for a call that will not happen.
      reserving.then((late) => settle(late, NOTHING)).catch(ignore)
      throw error
    }
    if (!reservation.admitted) refuse(ctx, reservation, needed)

    let response: ModelResponse | undefined
    try {
      response = await next(request)
      return response
    } finally {
      const used = meter.used(request, response, ctx)
      const total = plus(plus(reservation.used as Spend, held, -1), used)
      const [calls, tokens] = total
      ctx.note(`${calls} model calls and ${tokens} tokens used in this period.`, {
        ...meterFacts('quota.spent', total, settings),
        periodSeconds,
        resetMs: reservation.resetMs,
      })
      ctx.state.latest = {
        toolCalls: response?.toolCalls ?? [],
        needed,
        total: { ...reservation, used: total },
      }
      ctx.state.pending.push(settle(reservation, used).catch(ignore))
    }
  }

  return {
    name: 'quota',
    appendOnly: true,
    state: () => ({ pending: [] }),
    wrapModelCall(request, next, ctx) {
      const calling = call(request, next, ctx)
      ctx.state.pending.push(calling)
      return calling
    },
    guardModelCall: meter.guard,
    wrapToolCall(toolCall, next, ctx) {
      const { latest } = ctx.state
      const isAskedFor = latest?.toolCalls.some(({ id }) => id === toolCall.id)
      if (latest && isAskedFor && exceeded(plus(latest.total.used as Spend, latest.needed), limits))
        refuse(ctx, latest.total, latest.needed, UNREAD)
      return next(toolCall)
    },
    async afterAgent(_, { state }) {
      // A call that was broken off adds its settlement to the list while this waits.
      for (const pending of state.pending) await pending.then(ignore, ignore)
    },
  }
}
