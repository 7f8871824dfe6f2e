import * as v from 'valibot'
import type { OptionsOf } from '../../internal/options.js'
import { timerSeconds } from '../schemas.js'

export const timeoutOptions = v.strictObject({
  /** How long a model may take to send its first part. Default: 120, as some reason in silence. */
  startSeconds: v.optional(timerSeconds(), 120),
  /** How long a model may then go without sending a part. Default: 60. */
  idleSeconds: v.optional(timerSeconds(), 60),
  /** How long a model call may take in all, the layers inside this one included. Default: no limit. */
  totalSeconds: v.optional(timerSeconds()),
  /** Names of tools to limit too. Default: none. */
  tools: v.optional(v.array(v.string()), []),
  /** How long one of `tools` may run. Default: 30. */
  toolSeconds: v.optional(timerSeconds(), 30),
})

export type TimeoutOptions = OptionsOf<typeof timeoutOptions>
