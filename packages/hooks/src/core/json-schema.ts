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
  [keyword: string]: unknown
}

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
  // biome-ignore lint/suspicious/noExplicitAny: and its rule likewise
  for (const [keyword, rule] of Object.entries<any>(schema as JsonSchema)) {
    if (
      (keyword === 'type' &&
        !rule.includes(type) &&
        !(rule.includes('integer') && value % 1 === 0 && type === 'number')) ||
      (keyword === 'enum' &&
        !rule.some((option: unknown) => JSON.stringify(option) === JSON.stringify(value))) ||
      (keyword === 'anyOf' && rule.every((option: JsonSchema) => findViolation(value, option))) ||
      (keyword === 'required' &&
        type === 'object' &&
        rule.some((key: string) => !Object.hasOwn(value, key))) ||
      (keyword === 'exclusiveMinimum' && type === 'number' && size <= rule) ||
      (keyword === `min${BOUNDS[type]}` && size < rule) ||
      (keyword === `max${BOUNDS[type]}` && size > rule)
    ) {
      return `${path}: ${keyword} ${JSON.stringify(rule)}`
    }
  }
  if (typeof value !== 'object') return
  const { items, properties = {}, additionalProperties } = schema as JsonSchema
  for (const key in value) {
    const inner = Object.hasOwn(properties, key) ? properties[key] : (items ?? additionalProperties)
    const violation = inner !== undefined && findViolation(value[key], inner, `${path}.${key}`)
    if (violation) return violation
  }
}
