import * as v from 'valibot'
import { BACKUP_MODEL } from '../../shared/stack/assistant'
import { flagsBySide } from '../../shared/stack/flags'

/** The parts of a valibot schema that decide how it is drawn. */
interface Schema extends v.GenericSchema {
  wrapped?: Schema
  item?: Schema
  options?: readonly unknown[]
  entries?: Record<string, Schema>
}

export type FieldSpec = { name: string; fallback: unknown } & (
  | { control: 'number' | 'boolean' | 'text' | 'lines' | 'json' }
  | { control: 'select' | 'checkboxes'; choices: string[] }
  | { control: 'actions'; choices: string[]; flags: readonly string[] }
  | { control: 'group'; fields: FieldSpec[] }
)

/** `known` holds personal data itself. The others matter only to layers that share a store. */
const LEFT_OUT = ['known', 'namespace', 'storeTimeoutMs']

/** The guardrail's options that take one action, or one for each of these flags. */
const FLAGS_OF: Record<string, readonly string[]> = {
  action: flagsBySide.question,
  outputAction: flagsBySide.answer,
}

const SIMPLE = { number: 'number', boolean: 'boolean', string: 'text' } as const

function toField(name: string, schema: Schema): FieldSpec | undefined {
  const { type, item, options, entries } = schema.wrapped ?? schema
  // Functions, stores and loggers: JSON cannot hold them.
  if (type === 'custom' || LEFT_OUT.includes(name)) return
  const base = { name, fallback: v.getDefault(schema) }
  if (type in SIMPLE) return { ...base, control: SIMPLE[type as keyof typeof SIMPLE] }
  if (type === 'picklist') return { ...base, control: 'select', choices: options as string[] }
  const flags = type === 'union' && FLAGS_OF[name]
  if (flags)
    return { ...base, control: 'actions', flags, choices: (options as Schema[])[0]?.options as string[] }
  if (entries) return { ...base, control: 'group', fields: fieldsOf({ entries }) }
  if (item?.type === 'picklist') return { ...base, control: 'checkboxes', choices: item.options as string[] }
  if (name === 'models') return { ...base, control: 'checkboxes', choices: [BACKUP_MODEL] }
  return { ...base, control: item?.type === 'string' ? 'lines' : 'json' }
}

/** The form for a built-in's option schema. An option that the SDK gains gets a field with no change here. */
export const fieldsOf = ({ entries }: { entries: object }): FieldSpec[] =>
  Object.entries(entries).flatMap(([name, schema]) => toField(name, schema) ?? [])

/** `object` with `name` set, or without it if `value` is nothing. An object with nothing left is nothing. */
export function withValue(
  object: unknown,
  name: string,
  value: unknown,
): Record<string, unknown> | undefined {
  const entries = Object.entries({ ...Object(object), [name]: value }).filter(
    ([, entry]) => entry !== undefined,
  )
  return entries.length ? Object.fromEntries(entries) : undefined
}
