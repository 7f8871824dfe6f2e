import * as v from 'valibot'
import { count, positive } from '../../internal/options.js'
import { storeOptions } from '../../stores/access.js'
import { meterOptions } from '../meter.js'

export const quotaOptions = v.strictObject({
  /** Default: 1,000 if no other limit is set, or else no limit. */
  maxModelCalls: v.optional(count()),
  /** A user's period starts at their first call. Default: 86,400, a day. */
  periodSeconds: v.optional(positive(), 86_400),
  ...meterOptions(),
  ...storeOptions('reserve'),
})

export type QuotaOptions = v.InferInput<typeof quotaOptions>
