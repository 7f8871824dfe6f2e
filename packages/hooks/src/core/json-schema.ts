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

/** What a keyword may use besides its own setting: the schema that it stands in, and checks of other schemas. */
interface Scope {
  schema: JsonSchema
  /** The first problem of the value, or of its part at `key`, under another schema. */
  check(schema: Subschema | undefined, key?: string | number): string | undefined
  fits(schema: Subschema, value: unknown): boolean
  root: Subschema
}

/** Gives `true` if the value breaks the keyword, or the problem that it found further in. */
// biome-ignore lint/suspicious/noExplicitAny: each keyword has a setting of its own type
type Keyword<Value> = (value: Value, setting: any, scope: Scope) => boolean | string | undefined

/** Equality of JSON values. The order of keys does not count. */
export function same(a: unknown, b: unknown): boolean {
  const sorted = (_: string, value: unknown) =>
    typeOf(value) === 'object' ? Object.fromEntries(Object.entries(value as Fields).sort()) : value
  return a === b || JSON.stringify(a, sorted) === JSON.stringify(b, sorted)
}

const typeOf = (value: unknown) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value)

// Unicode mode rejects escapes that schemas often have, such as `\-`.
const matches = (source: string, text: string) =>
  new RegExp(source, /\\p\{/i.test(source) ? 'u' : '').test(text)

function firstProblem<T>(items: readonly T[], check: (item: T, index: number) => string | undefined) {
  for (const [index, item] of items.entries()) {
    const problem = check(item, index)
    if (problem) return problem
  }
}

/** The part of a schema that a reference such as `#/$defs/order` points to. */
function resolve(root: Subschema, reference: string): Subschema | undefined {
  const [anchor, ...path] = decodeURIComponent(reference).split('/')
  if (anchor !== '#') return undefined
  const keys = path.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
  return keys.reduce((part, key) => Object(part)[key], root)
}

const checkTuple: Keyword<unknown[]> = (list, schemas: Subschema[], { check }) =>
  firstProblem(list, (_, index) => check(schemas[index], index))

function checkRest(list: unknown[], schema: Subschema, tuple: unknown, { check }: Scope) {
  const start = Array.isArray(tuple) ? tuple.length : 0
  return firstProblem(list, (_, index) => (index < start ? undefined : check(schema, index)))
}

const FOR_ANY: Record<string, Keyword<unknown>> = {
  type: (value, names, { schema }) => {
    const allowed = [names, schema.nullable ? 'null' : []].flat().map((name) => name.toLowerCase())
    return !allowed.includes(typeOf(value)) && !(allowed.includes('integer') && Number.isInteger(value))
  },
  const: (value, only) => !same(only, value),
  enum: (value, options: unknown[]) => !options.some((option) => same(option, value)),
  anyOf: (value, options: Subschema[], { fits }) => !options.some((option) => fits(option, value)),
  oneOf: (value, options: Subschema[], { fits }) =>
    options.filter((option) => fits(option, value)).length !== 1,
  allOf: (_, parts: Subschema[], { check }) => firstProblem(parts, (part) => check(part)),
  not: (value, schema, { fits }) => fits(schema, value),
  if: (value, condition, { schema, fits, check }) =>
    check((fits(condition, value) ? schema.then : schema.else) as Subschema | undefined),
  $ref: (_, reference, { root, check }) => check(resolve(root, reference) ?? false),
}

const FOR_TYPE: {
  number: Record<string, Keyword<number>>
  string: Record<string, Keyword<string>>
  array: Record<string, Keyword<unknown[]>>
  object: Record<string, Keyword<Fields>>
} = {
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
    pattern: (text, source) => !matches(source, text),
  },
  array: {
    minItems: (list, bound) => list.length < bound,
    maxItems: (list, bound) => list.length > bound,
    uniqueItems: (list, isOn) => isOn && new Set(list.map((item) => JSON.stringify(item))).size < list.length,
    contains: (list, schema, { fits }) => !list.some((item) => fits(schema, item)),
    prefixItems: checkTuple,
    items: (list, setting, scope) =>
      Array.isArray(setting)
        ? checkTuple(list, setting, scope)
        : checkRest(list, setting, scope.schema.prefixItems, scope),
    additionalItems: (list, schema, scope) =>
      Array.isArray(scope.schema.items) && checkRest(list, schema, scope.schema.items, scope),
  },
  object: {
    minProperties: (fields, bound) => Object.keys(fields).length < bound,
    maxProperties: (fields, bound) => Object.keys(fields).length > bound,
    required: (fields, keys: string[]) => keys.some((key) => !Object.hasOwn(fields, key)),
    propertyNames: (fields, schema, { fits }) => Object.keys(fields).some((key) => !fits(schema, key)),
    properties: (fields, schemas, { check }) =>
      firstProblem(Object.keys(fields), (key) =>
        Object.hasOwn(schemas, key) ? check(schemas[key], key) : '',
      ),
    additionalProperties: (fields, extra, { schema: { properties = {} }, check }) =>
      firstProblem(Object.keys(fields), (key) => (Object.hasOwn(properties, key) ? '' : check(extra, key))),
  },
}

/** Names the first keyword that `value` breaks, and where. Never quotes the value. */
export function findViolation(
  value: unknown,
  schema: Subschema = true,
  path = 'input',
  root = schema,
): string | undefined {
  if (typeof schema === 'boolean') return schema ? undefined : `${path}: not allowed`
  const keywords = { ...FOR_ANY, ...FOR_TYPE[typeOf(value) as 'object'] } as Record<string, Keyword<unknown>>
  const scope: Scope = {
    schema,
    root,
    check: (inner, key) =>
      key === undefined
        ? findViolation(value, inner, path, root)
        : findViolation((value as Fields)[key], inner, `${path}.${key}`, root),
    fits: (inner, other) => !findViolation(other, inner, path, root),
  }
  return firstProblem(Object.entries(schema), ([name, setting]) => {
    const verdict = setting !== undefined && keywords[name]?.(value, setting, scope)
    return verdict === true ? `${path}: ${name} ${JSON.stringify(setting)}` : verdict || undefined
  })
}

/** Keywords that restrict a value but are not enforced here, and inventions such as `max`. */
const UNSUPPORTED = /^(min|max|unevaluated|dependen|patternProperties|\$dynamicRef|\$recursiveRef)/
const TAKES_A_NUMBER = /^(min|max|exclusive|multipleOf)/
const HOLDS_SCHEMAS = /Of$|^(not|if|then|else|items|prefixItems|contains|propertyNames|additional\w+)$/
const HOLDS_NAMED_SCHEMAS = /^(properties|\$defs|definitions)$/

/** Throws if a schema has a rule that `findViolation` would pass over. `owner` names the schema in the error. */
export function refuseUncheckable(owner: string, schema: unknown, root = schema as Subschema): void {
  if (typeOf(schema) !== 'object') return
  const known = [FOR_ANY, ...Object.values(FOR_TYPE)].flatMap(Object.keys)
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
    const inner = HOLDS_NAMED_SCHEMAS.test(name) ? Object.values(setting as Fields) : [setting].flat()
    if (HOLDS_NAMED_SCHEMAS.test(name) || HOLDS_SCHEMAS.test(name))
      for (const part of inner) refuseUncheckable(owner, part, root)
  }
}
