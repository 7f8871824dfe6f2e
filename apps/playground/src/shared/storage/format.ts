import { currentWords } from '@stockpilot/devtools/ui'
import * as v from 'valibot'
import { words } from './words'

export interface StoredFormat<Value> {
  key: string
  /** Raise it when the shape changes. */
  version: number
  schema: v.GenericSchema<unknown, Value>
}

export class NewerFormatError extends Error {}

const envelope = v.object({ version: v.number(), value: v.unknown() })

export const storageKey = ({ key }: { key: string }) => `stockpilot:${key}`

export const wrap = <Value>({ version }: StoredFormat<Value>, value: Value) => ({ version, value })

/** Reads what `wrap` made. Throws, in the user's language, if it is damaged or from a newer version. */
export function unwrap<Value>(format: StoredFormat<Value>, stored: unknown): Value {
  const t = currentWords(words)
  if (!v.is(envelope, stored)) throw new Error(t.damaged(format.key))
  if (stored.version > format.version) throw new NewerFormatError(t.newer(format.key))
  const result = v.safeParse(format.schema, stored.value)
  if (!result.success) throw new Error(t.damaged(format.key))
  return result.output
}
