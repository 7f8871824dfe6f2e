import * as v from 'valibot'
import { count } from '../../internal/options.js'
import { meterOptions } from '../meter.js'

export const budgetOptions = v.strictObject({
  /** Default: 8. */
  maxModelCalls: v.optional(count(), 8),
  /** Parallel calls that would pass it are refused together, before any runs. Default: 12. */
  maxToolCalls: v.optional(count(0), 12),
  /** Characters of text and tool calls in each request. A longer one is shortened. Default: 100,000. */
  maxContextChars: v.optional(count(), 100_000),
  ...meterOptions(),
})

export type BudgetOptions = v.InferInput<typeof budgetOptions>
