import * as v from 'valibot'
import { count } from '../../internal/options.js'
import { meterOptions } from '../meter.js'

export const budgetOptions = v.strictObject({
  /** Default: 8. */
  maxModelCalls: v.optional(count(), 8),
  /** Default: 12. */
  maxToolCalls: v.optional(count(0), 12),
  /** Characters of text and tool calls in each request. A longer one is shortened. Default: 12,000. */
  maxContextChars: v.optional(count(), 12_000),
  ...meterOptions(),
})

export type BudgetOptions = v.InferInput<typeof budgetOptions>
