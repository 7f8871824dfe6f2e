import type { Context, Middleware, NoteDetail } from '../../core/middleware.js'
import type { ModelResponse } from '../../core/model.js'
import { BudgetError } from '../../core/refusals.js'
import { parseOptions } from '../../internal/options.js'
import { createMeter, exceeded, limitsOf, meterFacts, plus, type Spend } from '../meter.js'
import { type BudgetOptions, budgetOptions } from './options.js'
import { sizeOf, truncate } from './truncate.js'

/**
 * Limits one run's model calls, tool calls, tokens and cost with a `BudgetError`, and shortens a context that
 * is too long.
 *
 * @example
 * budget({ maxToolCalls: 4, maxCost: 0.05, prices: { 'deepseek-chat': { input: 2, output: 8 } } })
 */
export function budget(options?: BudgetOptions): Middleware<{ spent: Spend; toolCalls: number }> {
  const settings = parseOptions('budget', budgetOptions, options)
  const { maxModelCalls, maxToolCalls, maxContextChars } = settings
  const meter = createMeter('budget', settings)
  const limits = limitsOf(maxModelCalls, settings)

  function refuse(ctx: Context, limit: keyof BudgetOptions, facts: Partial<NoteDetail>, why = ''): never {
    const reason = `The run would pass ${limit} (${settings[limit]}).${why}`
    ctx.note(reason, { ...facts, code: 'budget.exceeded', limit })
    throw new BudgetError(reason, { limit })
  }

  return {
    name: 'budget',
    appendOnly: true,
    state: () => ({ spent: [0, 0, 0], toolCalls: 0 }),

    beforeModel(request, ctx) {
      const chars = sizeOf(request.messages)
      const facts = { code: 'budget.context', chars, maxContextChars }
      if (chars <= maxContextChars) return ctx.note('The context fits.', facts)
      const messages =
        truncate(request.messages, maxContextChars) ??
        refuse(ctx, 'maxContextChars', facts, ' The system prompt and tool calls leave no room.')
      ctx.flag('context_truncated')
      ctx.note('Shortened the context.', {
        ...facts,
        code: 'budget.truncated',
        chars: sizeOf(messages),
        charsBefore: chars,
        dropped: request.messages.length - messages.length,
      })
      return { ...request, messages }
    },

    async wrapModelCall(request, next, ctx) {
      const { state } = ctx
      const reserved = meter.needed(request)
      const total = plus(state.spent, reserved)
      const limit = exceeded(total, limits)
      if (limit) refuse(ctx, limit, meterFacts('', state.spent, settings))
      state.spent = total
      let response: ModelResponse | undefined
      try {
        response = await next(request)
        return response
      } finally {
        state.spent = plus(plus(state.spent, reserved, -1), meter.used(request, response, ctx))
        ctx.note(
          `${state.spent[0]} of ${maxModelCalls} model calls used.`,
          meterFacts('budget.spent', state.spent, settings),
        )
      }
    },

    guardModelCall: meter.guard,

    wrapToolCall(call, next, ctx) {
      if (ctx.state.toolCalls >= maxToolCalls) {
        refuse(ctx, 'maxToolCalls', { toolCalls: maxToolCalls, maxToolCalls })
      }
      const toolCalls = ++ctx.state.toolCalls
      ctx.note(`${toolCalls} of ${maxToolCalls} tool calls used.`, {
        code: 'budget.tool',
        toolCalls,
        maxToolCalls,
      })
      return next(call)
    },
  }
}
