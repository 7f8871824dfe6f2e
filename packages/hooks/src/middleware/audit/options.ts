import * as v from 'valibot'
import { callback, type OptionsOf } from '../../internal/options.js'
import type { AuditRecord } from './record.js'

export const auditOptions = v.strictObject({
  /** Stores one record. The run waits for a promise that it returns. */
  sink: callback<(record: AuditRecord) => unknown>(),
  /** Gets each record that the sink failed to store. Default: `console.error`, with the record. */
  onError: v.optional(callback<(error: unknown, record: AuditRecord) => unknown>()),
  /** Tools that run only once a record of the call, with `status: 'running'`, has been stored. */
  requireBefore: v.optional(v.array(v.string()), []),
  /** The keys of the run's `metadata` to keep. Default: none. */
  metadata: v.optional(v.array(v.string()), []),
  /** Keeps the user's id and the approver as given, even if they are e-mail addresses or phone numbers. */
  plainIds: v.optional(v.boolean(), false),
})

export type AuditOptions = OptionsOf<typeof auditOptions>
export type Settings = v.InferOutput<typeof auditOptions>
