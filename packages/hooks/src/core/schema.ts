import type { Awaitable } from './async.js'
import { findViolation, type JsonSchema, refuseUncheckable } from './json-schema.js'

interface Issue {
  readonly message: string
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined
}

/** The part of Standard Schema and Standard JSON Schema (standardschema.dev) that the engine uses. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': {
    readonly validate: (
      value: unknown,
    ) => Awaitable<{ readonly value?: Output; readonly issues?: readonly Issue[] | undefined }>
    readonly jsonSchema?:
      | { readonly input: (options: { target: 'draft-07' }) => Record<string, unknown> }
      | undefined
  }
}

/** A Standard Schema (Zod, Valibot) or a plain JSON Schema. */
export type Schema<Output = unknown> = StandardSchema<Output> | JsonSchema

export type Parsed = { problem: string } | { problem?: undefined; value: unknown }

export const standardOf = (schema: Schema | undefined) =>
  (schema as StandardSchema | undefined)?.['~standard']

/** A schema as a model is told of it. A Standard Schema that cannot describe itself gives nothing. */
export function describeSchema(schema: Schema | undefined): JsonSchema | undefined {
  const standard = standardOf(schema)
  return standard ? standard.jsonSchema?.input({ target: 'draft-07' }) : (schema as JsonSchema | undefined)
}

/** Gives the value as the schema parses it, or what is wrong with it. `name` begins the path in a problem. */
export async function parseWith(schema: Schema | undefined, value: unknown, name: string): Promise<Parsed> {
  const standard = standardOf(schema)
  if (!standard) {
    const problem = findViolation(value, schema as JsonSchema | undefined, name)
    return problem ? { problem } : { value }
  }
  const result = await standard.validate(value)
  const describe = ({ path = [], message }: Issue) =>
    `${[name, ...path.map((key) => Object(key).key ?? key)].join('.')}: ${message}`
  return result.issues ? { problem: result.issues.map(describe).join('; ') } : { value: result.value }
}

/** Throws if a plain JSON Schema has a rule that would not be enforced. */
export function refuseUncheckableSchema(owner: string, schema: Schema | undefined): void {
  if (!standardOf(schema)) refuseUncheckable(owner, schema)
}
