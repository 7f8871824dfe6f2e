import type { Context, Middleware, NoteDetail } from '../../core/middleware.js'
import type { ModelResponse } from '../../core/model.js'
import { BudgetError } from '../../core/refusals.js'
import { parseOptions } from '../../internal/options.js'
import { createMeter, exceeded, limitsOf, meterFacts, NOTHING, plus, type Spend, UNREAD } from '../meter.js'
import { type BudgetOptions, budgetOptions } from './options.js'
import { sizeOf, truncate } from './truncate.js'

interface BudgetState {
  spent: Spend
  /** What the latest model call had to reserve. The next, with a longer conversation, needs as much. */
  needed: Spend
  toolCalls: number
  /** The ids of the calls that were counted with their batch. */
  counted?: Set<string>
}

const TOO_LONG = { zh: '内容太长，无法处理。', en: 'This is too long to process.' }

/**
 * Limits one run's model calls, tool calls, tokens and cost with a `BudgetError`, and shortens a context that
 * is too long.
 *
 * @example
 * budget({ maxToolCalls: 4, maxCost: 0.05, prices: { 'deepseek-flash': { input: 2, output: 8 } } })
 */
export function budget(options?: BudgetOptions): Middleware<BudgetState> {
  const settings = parseOptions('budget', budgetOptions, options)
  const { maxModelCalls, maxToolCalls, maxContextChars } = settings
  const meter = createMeter('budget', settings)
  const limits = limitsOf(maxModelCalls, settings)

  function refuse(ctx: Context, limit: keyof BudgetOptions, facts: Partial<NoteDetail>, why = ''): never {
    const reason = `The run would pass ${limit} (${settings[limit]}).${why}`
    ctx.note(reason, { ...facts, code: 'budget.exceeded', limit })
    throw new BudgetError(reason, limit === 'maxContextChars' ? { limit, userMessage: TOO_LONG } : { limit })
  }

  function demandRoomForCall(ctx: Context<BudgetState>, why?: string): void {
    const { spent, needed } = ctx.state
    const limit = exceeded(plus(spent, needed), limits)
    if (limit) refuse(ctx, limit, meterFacts('', spent, settings), why)
  }

  /** Counts calls that are about to run: all of them or, by refusing, none. */
  function countCalls(count: number, ctx: Context<BudgetState>): void {
    const { toolCalls } = ctx.state
    if (toolCalls + count > maxToolCalls) {
      const why = count > 1 ? ` None of the ${count} calls asked for was run.` : ' The call was not run.'
      refuse(ctx, 'maxToolCalls', { toolCalls, maxToolCalls, asked: count }, why)
    }
    ctx.state.toolCalls += count
  }

  return {
    name: 'budget',
    appendOnly: true,
    state: () => ({ spent: NOTHING, needed: NOTHING, toolCalls: 0 }),

    beforeModel(request, ctx) {
      const chars = sizeOf(request.messages)
      const facts = { code: 'budget.context', chars, maxContextChars }
      if (chars <= maxContextChars) return ctx.note('The context fits.', facts)
      const { messages, dropped, droppedDocuments } =
        truncate(request.messages, maxContextChars) ??
        refuse(ctx, 'maxContextChars', facts, ' The system prompt and tool calls leave no room.')
      ctx.flag('context_truncated')
      ctx.note('Shortened the context.', {
        ...facts,
        code: 'budget.truncated',
        chars: sizeOf(messages),
        charsBefore: chars,
        dropped,
        droppedDocuments,
      })
      return { ...request, messages }
    },

    async wrapModelCall(request, next, ctx) {
      const { state } = ctx
      const reserved = meter.needed(request)
      state.needed = reserved
      demandRoomForCall(ctx)
      state.spent = plus(state.spent, reserved)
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

    afterModel({ toolCalls }, ctx) {
      if (!toolCalls.length) return
      countCalls(toolCalls.length, ctx)
      ctx.state.counted ??= new Set()
      for (const { id } of toolCalls) ctx.state.counted.add(id)
    },

    wrapToolCall(call, next, ctx) {
      if (ctx.state.counted?.has(call.id)) demandRoomForCall(ctx, UNREAD)
      // The app may make calls of its own, which no model asked for.
      else countCalls(1, ctx)
      const { toolCalls } = ctx.state
      ctx.note(`${toolCalls} of ${maxToolCalls} tool calls used.`, {
        code: 'budget.tool',
        toolCalls,
        maxToolCalls,
      })
      return next(call)
    },
  }
}
