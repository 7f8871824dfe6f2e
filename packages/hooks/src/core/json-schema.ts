/** A JSON Schema. The keywords named here are enforced; the others only go to the model. */
export interface JsonSchema {
  type?: string | readonly string[]
  enum?: readonly unknown[]
  const?: unknown
  anyOf?: readonly JsonSchema[]
  properties?: Record<string, JsonSchema>
  required?: readonly string[]
  additionalProperties?: boolean | JsonSchema
  items?: JsonSchema
  minItems?: number
  maxItems?: number
  minLength?: number
  maxLength?: number
  pattern?: string
  minimum?: number
  maximum?: number
  exclusiveMinimum?: number
  exclusiveMaximum?: number
  multipleOf?: number
  [keyword: string]: unknown
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

/** Names the first keyword that `value` breaks, and where. Never quotes the value. */
export function findViolation(
  schema: JsonSchema | boolean,
  value: unknown,
  path = 'input',
): string | undefined {
  if (typeof schema === 'boolean') return schema ? undefined : `${path} is not allowed`
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
  // Comparisons with NaN are false, so each bound passes over the types that it is not about.
  const number = type === 'number' ? (value as number) : NaN
  const items = type === 'array' ? (value as unknown[]).length : NaN
  const length = type === 'string' ? [...(value as string)].length : NaN
  const breaks: Record<string, (rule: never) => boolean> = {
    type: (rule: string | string[]) =>
      ![rule].flat().some((name) => name === type || (name === 'integer' && Number.isInteger(value))),
    enum: (rule: unknown[]) => !rule.some((option) => same(option, value)),
    const: (rule: unknown) => !same(rule, value),
    anyOf: (rule: JsonSchema[]) => rule.every((option) => findViolation(option, value)),
    required: (rule: string[]) =>
      type === 'object' && rule.some((key) => !Object.hasOwn(value as object, key)),
    pattern: (rule: string) => type === 'string' && !new RegExp(rule, 'u').test(value as string),
    minItems: (rule: number) => items < rule,
    maxItems: (rule: number) => items > rule,
    minLength: (rule: number) => length < rule,
    maxLength: (rule: number) => length > rule,
    minimum: (rule: number) => number < rule,
    maximum: (rule: number) => number > rule,
    exclusiveMinimum: (rule: number) => number <= rule,
    exclusiveMaximum: (rule: number) => number >= rule,
    multipleOf: (rule: number) => Math.abs(number / rule - Math.round(number / rule)) > 1e-9,
  }
  for (const [keyword, rule] of Object.entries(schema)) {
    if (breaks[keyword]?.(rule as never)) return `${path} must meet ${keyword}: ${JSON.stringify(rule)}`
  }
  if (type !== 'object' && type !== 'array') return
  const { properties = {}, additionalProperties } = schema
  for (const [key, child] of Object.entries(value as object)) {
    const declared = Object.hasOwn(properties, key) ? properties[key] : additionalProperties
    const violation = findViolation(
      (type === 'array' ? schema.items : declared) ?? true,
      child,
      `${path}.${key}`,
    )
    if (violation) return violation
  }
}
