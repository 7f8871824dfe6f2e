import * as v from 'valibot'
import { callback } from '../../internal/options.js'
import type { Trace } from './format.js'

export const traceOptions = v.strictObject({
  /** Gets each run's trace as the run ends, refused runs too. Without it, nothing is recorded. */
  onTrace: v.optional(callback<(trace: Trace) => unknown>()),
  /** Adds the text of messages, answers and tool data, redacted. Default: false. */
  content: v.optional(v.boolean(), false),
})

export type TraceOptions = v.InferInput<typeof traceOptions>
