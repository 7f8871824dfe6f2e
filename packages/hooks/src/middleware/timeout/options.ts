import * as v from 'valibot'
import { positive } from '../options.js'

/** Up to a day: a timer of more than 24 days would fire at once. */
const seconds = () => v.pipe(positive(), v.maxValue(86_400))

export const timeoutOptions = v.strictObject({
  /** How long a model may take to send its first part. Default: 120, as some reason in silence. */
  startSeconds: v.optional(seconds(), 120),
  /** How long a model may then go without sending a part. Default: 60. */
  idleSeconds: v.optional(seconds(), 60),
  /** How long a model call may take in all, the layers inside this one included. Default: no limit. */
  totalSeconds: v.optional(seconds()),
  /** Names of tools to limit too. Default: none. */
  tools: v.optional(v.array(v.string()), []),
  /** How long one of `tools` may run. Default: 30. */
  toolSeconds: v.optional(seconds(), 30),
})

export type TimeoutOptions = v.InferInput<typeof timeoutOptions>
