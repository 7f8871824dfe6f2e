import * as v from 'valibot'
import type { Awaitable } from '../../core/async.js'
import type { ToolCall } from '../../core/messages.js'
import type { Context } from '../../core/middleware.js'
import { callback, type OptionsOf } from '../../internal/options.js'
import type { Ask } from './person.js'

/** Whether a call needs approval. Only `false` lets it run unasked. */
// biome-ignore lint/suspicious/noExplicitAny: each tool has its own input
type Predicate = (call: ToolCall & { input: any }, ctx: Context) => Awaitable<boolean>

const condition = v.pipe(
  v.strictObject({
    name: v.string(),
    /** A key of the input, or a path such as `order.qty`. */
    argument: v.string(),
    operator: v.picklist(['>', '>=', '<', '<=', '==', '!=']),
    value: v.union([v.number(), v.string(), v.boolean()]),
  }),
  // As text, '1000' is less than '200'.
  v.check(
    ({ operator, value }) => typeof value === 'number' || !/[<>]/.test(operator),
    'Expected a number as the value of < or >',
  ),
)

export const approvalOptions = v.strictObject({
  /**
   * Which calls to ask about: tool names, conditions on an argument, and functions. Default: every call.
   *
   * @example
   * ['closeAccount', { name: 'placeOrder', argument: 'qty', operator: '>', value: 100 }]
   */
  tools: v.optional(
    v.array(
      v.union(
        [v.string(), condition, callback<Predicate>()],
        'Expected a tool name, { name, argument, operator, value } or a function',
      ),
    ),
  ),
  /** Shows a dialog. Leave it out under `createHandler`, which asks the browser, and under `useAgent`. */
  ask: v.optional(callback<Ask>()),
})

export type ApprovalOptions = OptionsOf<typeof approvalOptions>
