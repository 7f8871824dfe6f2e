import * as v from 'valibot'
import type { RunOptions } from '../core/run-state.js'
import { timerSeconds } from '../middleware/schemas.js'

/** The options of every adapter that puts a stack under a host. */
export const hostOptions = { idleSeconds: v.optional(timerSeconds(), 60) }

/** Who is asking, as an app tells a host's adapter. */
export type Asker = Pick<RunOptions, 'userId' | 'role' | 'language' | 'metadata'>

export const askerOptions = v.strictObject({
  userId: v.optional(v.string()),
  role: v.optional(v.string()),
  language: v.optional(v.picklist(['zh', 'en'])),
  metadata: v.optional(v.record(v.string(), v.unknown())),
})
