/** A JSON Schema. The keywords named here are enforced; the others only go to the model. */
export interface JsonSchema {
  type?: string | readonly string[]
  enum?: readonly unknown[]
  anyOf?: readonly JsonSchema[]
  properties?: Record<string, JsonSchema>
  required?: readonly string[]
  additionalProperties?: boolean | JsonSchema
  items?: JsonSchema
  minItems?: number
  maxItems?: number
  minLength?: number
  maxLength?: number
  minimum?: number
  maximum?: number
  exclusiveMinimum?: number
  exclusiveMaximum?: number
  multipleOf?: number
  pattern?: string
  const?: unknown
  [keyword: string]: unknown
}

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

/** How each type's `min…` and `max…` keywords end. */
const BOUNDS: Record<string, string> = { number: 'imum', string: 'Length', array: 'Items' }

/** Names the first keyword that `value` breaks, and where. Never quotes the value. */
export function findViolation(
  // biome-ignore lint/suspicious/noExplicitAny: each keyword reads the value as the type that it is about
  value: any,
  schema: JsonSchema | boolean = true,
  path = 'input',
): string | undefined {
  if (!schema) return `${path}: not allowed`
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
  const size = value?.length ?? value
  const number = type === 'number' ? value : NaN
  const breaks: Record<string, (rule: typeof value) => boolean> = {
    type: (names) => !names.includes(type) && !(names.includes('integer') && number % 1 === 0),
    const: (only) => !same(only, value),
    enum: (options: unknown[]) => !options.some((option) => same(option, value)),
    anyOf: (options: JsonSchema[]) => options.every((option) => findViolation(value, option)),
    required: (keys: string[]) => type === 'object' && keys.some((key) => !Object.hasOwn(value, key)),
    // Unicode mode rejects escapes that schemas often have, such as `\-`.
    pattern: (source) =>
      type === 'string' && !new RegExp(source, /\\p\{/i.test(source) ? 'u' : '').test(value),
    exclusiveMinimum: (bound) => number <= bound,
    exclusiveMaximum: (bound) => number >= bound,
    multipleOf: (unit) => Math.abs(number / unit - Math.round(number / unit)) > 1e-6,
    [`min${BOUNDS[type]}`]: (bound) => size < bound,
    [`max${BOUNDS[type]}`]: (bound) => size > bound,
  }
  for (const [keyword, rule] of Object.entries(schema)) {
    if (rule !== undefined && breaks[keyword]?.(rule)) return `${path}: ${keyword} ${JSON.stringify(rule)}`
  }
  if (typeof value !== 'object') return
  const { items, properties = {}, additionalProperties } = schema as JsonSchema
  for (const key in value) {
    const inner = Object.hasOwn(properties, key) ? properties[key] : (items ?? additionalProperties)
    const violation = inner !== undefined && findViolation(value[key], inner, `${path}.${key}`)
    if (violation) return violation
  }
}
