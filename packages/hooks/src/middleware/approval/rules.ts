import type { ToolCall } from '../../core/messages.js'
import type { Context } from '../../core/middleware.js'
import { plainName } from '../../internal/tool-names.js'
import type { ApprovalOptions } from './options.js'

type Rule = NonNullable<ApprovalOptions['tools']>[number]
type Condition = Extract<Rule, { operator: string }>
type Value = Condition['value']

const COMPARE: Record<Condition['operator'], (found: Value, value: Value) => boolean> = {
  '>': (found, value) => found > value,
  '>=': (found, value) => found >= value,
  '<': (found, value) => found < value,
  '<=': (found, value) => found <= value,
  '==': (found, value) => found === value,
  '!=': (found, value) => found !== value,
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function meets(input: unknown, { argument, operator, value }: Condition): boolean {
  const found = argument.split('.').reduce((at, key) => (isRecord(at) ? at[key] : undefined), input)
  return typeof found !== typeof value || Number.isNaN(found) || COMPARE[operator](found as Value, value)
}

/** Whether a rule wants a person asked. A rule that cannot judge the call does. */
export async function applies(rule: Rule, call: ToolCall, ctx: Context): Promise<boolean> {
  if (typeof rule === 'string') return plainName(rule) === plainName(call.name)
  if (typeof rule === 'object')
    return plainName(rule.name) === plainName(call.name) && meets(call.input, rule)
  try {
    // `[].qty > 100` is false, and throws nothing.
    return !isRecord(call.input) || (await rule(call, ctx)) !== false
  } catch {
    return true
  }
}

/** The tools that rules name. */
export const namesIn = (rules: readonly Rule[]): string[] =>
  rules.flatMap((rule) => (typeof rule === 'function' ? [] : typeof rule === 'string' ? rule : rule.name))
