import { optionError } from './errors.js'
import { likelyMeant } from './spelling.js'

/**
 * A JSON Schema, draft 7 or 2020-12. Every keyword that restricts a value is either enforced or refused. The
 * others, such as `description` and `format`, only go to the model.
 */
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

type Subschema = JsonSchema | boolean
type Fields = Record<string, unknown>

type Fits = (schema: Subschema, value: unknown) => boolean

/** Whether a value breaks a keyword. `fits` checks a value against another schema. */
// biome-ignore lint/suspicious/noExplicitAny: each keyword has a setting of its own type
type Rule<Value> = (value: Value, setting: any, fits: Fits) => boolean

const typeOf = (value: unknown) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value)

const withSortedKeys = (_: string, value: unknown) =>
  typeOf(value) === 'object'
    ? Object.fromEntries(Object.entries(value as Fields).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

const canonical = (value: unknown) => JSON.stringify(value, withSortedKeys)

/** Equality of JSON values. The order of keys does not count. */
export const same = (a: unknown, b: unknown) => a === b || canonical(a) === canonical(b)

/** The keywords that judge a value by itself, by the type of value that they apply to. */
const RULES: {
  any: Record<string, Rule<unknown>>
  number: Record<string, Rule<number>>
  string: Record<string, Rule<string>>
  array: Record<string, Rule<unknown[]>>
  object: Record<string, Rule<Fields>>
} = {
  any: {
    type: (value, names) =>
      ![names]
        .flat()
        .map((name) => name.toLowerCase())
        .some((name) => (name === 'integer' ? Number.isInteger(value) : name === typeOf(value))),
    const: (value, only) => !same(only, value),
    enum: (value, options: unknown[]) => !options.some((option) => same(option, value)),
    anyOf: (value, options: Subschema[], fits) => !options.some((option) => fits(option, value)),
    oneOf: (value, options: Subschema[], fits) =>
      options.filter((option) => fits(option, value)).length !== 1,
    not: (value, schema, fits) => fits(schema, value),
  },
  number: {
    minimum: (number, bound) => number < bound,
    maximum: (number, bound) => number > bound,
    exclusiveMinimum: (number, bound) => number <= bound,
    exclusiveMaximum: (number, bound) => number >= bound,
    multipleOf: (number, unit) => Math.abs(number / unit - Math.round(number / unit)) > 1e-6,
  },
  string: {
    minLength: (text, bound) => [...text].length < bound,
    maxLength: (text, bound) => [...text].length > bound,
    // Unicode mode rejects escapes that schemas often have, such as `\-`.
    pattern: (text, source) => !new RegExp(source, /\\p\{/i.test(source) ? 'u' : '').test(text),
  },
  array: {
    minItems: (list, bound) => list.length < bound,
    maxItems: (list, bound) => list.length > bound,
    uniqueItems: (list, isOn) => isOn && new Set(list.map(canonical)).size < list.length,
    contains: (list, schema, fits) => !list.some((item) => fits(schema, item)),
  },
  object: {
    minProperties: (fields, bound) => Object.keys(fields).length < bound,
    maxProperties: (fields, bound) => Object.keys(fields).length > bound,
    required: (fields, keys: string[]) => keys.some((key) => !Object.hasOwn(fields, key)),
    propertyNames: (fields, schema, fits) => Object.keys(fields).some((key) => !fits(schema, key)),
  },
}

/** The part of a schema that a reference such as `#/$defs/order` points to. */
function resolve(root: Subschema, reference: string): Subschema | undefined {
  const [anchor, ...path] = decodeURIComponent(reference).split('/')
  if (anchor !== '#') return undefined
  return path.reduce((part, key) => Object(part)[key.replaceAll('~1', '/').replaceAll('~0', '~')], root)
}

/** The schema of one item of a list, or of one field of an object. */
function schemaOfMember(schema: JsonSchema, container: object, key: string): unknown {
  const { properties = {}, additionalProperties, items, prefixItems, additionalItems } = schema
  if (!Array.isArray(container))
    return Object.hasOwn(properties, key) ? properties[key] : additionalProperties
  return Object(prefixItems)[key] ?? (Array.isArray(items) ? (items[Number(key)] ?? additionalItems) : items)
}

/** Names the first keyword that `value` breaks, and where. Never quotes the value. */
export function findViolation(
  value: unknown,
  schema: Subschema = true,
  path = 'input',
  root = schema,
): string | undefined {
  if (typeof schema === 'boolean') return schema ? undefined : `${path}: not allowed`
  const fits = (inner: unknown, other: unknown) => !findViolation(other, inner as Subschema, path, root)
  const rules = { ...RULES.any, ...RULES[typeOf(value) as 'object'] } as Record<string, Rule<unknown>>
  if (value === null && schema.nullable) delete rules.type
  for (const [name, setting] of Object.entries(schema))
    if (setting !== undefined && rules[name]?.(value, setting, fits) === true)
      return `${path}: ${name} ${JSON.stringify(setting)}`

  const { allOf = [], $ref, if: condition } = schema
  const others = [allOf].flat()
  if ($ref !== undefined) others.push(resolve(root, $ref as string) ?? false)
  if (condition !== undefined) others.push(fits(condition, value) ? schema.then : schema.else)
  let problem: string | undefined
  for (const other of others) problem ??= findViolation(value, other as Subschema, path, root)
  if (value && typeof value === 'object')
    for (const [key, member] of Object.entries(value))
      problem ??= findViolation(
        member,
        schemaOfMember(schema, value, key) as Subschema,
        `${path}.${key}`,
        root,
      )
  return problem
}

/** The keywords, besides `RULES`, that `findViolation` follows into other schemas. */
const FOLLOWED = [
  'allOf',
  '$ref',
  'if',
  'properties',
  'additionalProperties',
  'items',
  'prefixItems',
  'additionalItems',
]

/** Keywords that restrict a value but are not enforced here, and inventions such as `max`. */
const UNSUPPORTED = /^(min|max|unevaluated|dependen|patternProperties|\$dynamicRef|\$recursiveRef)/
const TAKES_A_NUMBER = /^(min|max|exclusive|multipleOf)/
const HOLDS_SCHEMAS = /Of$|^(not|if|then|else|items|prefixItems|contains|propertyNames|additional\w+)$/
const HOLDS_NAMED_SCHEMAS = /^(properties|\$defs|definitions)$/

/** Throws if a schema has a rule that `findViolation` would pass over. `owner` names the schema in the error. */
export function refuseUncheckable(owner: string, schema: unknown, root = schema as Subschema): void {
  if (typeOf(schema) !== 'object') return
  const known = [...FOLLOWED, ...Object.values(RULES).flatMap(Object.keys)]
  for (const [name, setting] of Object.entries(schema as JsonSchema)) {
    if (setting === undefined) continue
    const isCheckable = known.includes(name)
      ? (name !== '$ref' || resolve(root, setting as string) !== undefined) &&
        (!TAKES_A_NUMBER.test(name) || typeof setting === 'number')
      : !UNSUPPORTED.test(name) && !likelyMeant(name, known)
    if (!isCheckable)
      throw optionError(
        owner,
        `"${name}" in its JSON Schema cannot be checked. Fix it, or use Zod or Valibot.`,
      )
    const inner = HOLDS_NAMED_SCHEMAS.test(name)
      ? Object.values(setting as Fields)
      : HOLDS_SCHEMAS.test(name) && setting
    for (const part of [inner].flat()) refuseUncheckable(owner, part, root)
  }
}
