import { findViolation, type JsonSchema } from './json-schema.js'
import type { Awaitable, RunInfo } from './middleware.js'
import type { ToolDescription } from './model.js'

interface Issue {
  readonly message: string
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined
}

/** The part of Standard Schema and Standard JSON Schema (standardschema.dev) that tools use. */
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

/** What a tool knows of its run: when to stop, and who is asking. */
export interface ToolOptions extends Partial<Pick<RunInfo, 'userId' | 'role' | 'metadata'>> {
  readonly signal: AbortSignal
}

// biome-ignore lint/suspicious/noExplicitAny: tools with different inputs share one record
export interface Tool<Input = any> {
  description: string
  /** A Standard Schema (Zod, Valibot) or a plain JSON Schema. Input that fails it never reaches `execute`. */
  inputSchema?: StandardSchema<Input> | JsonSchema
  execute(input: Input, options: ToolOptions): unknown
}

export interface ToolResult {
  /** What the model is told: the tool's return value, or the words of its error. */
  output: unknown
  isError?: boolean
  /** What the tool threw, as it was thrown. */
  error?: unknown
}

/** Types the input of `execute` from a Standard Schema. */
export const defineTool = <Input>(tool: Tool<Input>): Tool<Input> => tool

export const standardOf = (schema: Tool['inputSchema']) =>
  (schema as StandardSchema | undefined)?.['~standard']

/** Tools as a request lists them. A Standard Schema that cannot describe itself leaves the input open. */
export const describeTools = (tools: Record<string, Tool>): ToolDescription[] =>
  Object.entries(tools).map(([name, { description, inputSchema }]) => {
    const standard = standardOf(inputSchema)
    const described = standard ? standard.jsonSchema?.input({ target: 'draft-07' }) : inputSchema
    return { name, description, inputSchema: described as JsonSchema | undefined }
  })

/** Gives what is wrong with the input, if anything, and the input as the schema parses it. */
export async function parseInput(
  schema: Tool['inputSchema'],
  input: unknown,
): Promise<[string | undefined, unknown]> {
  const standard = standardOf(schema)
  if (!standard) return [findViolation(input, schema as JsonSchema), input]
  const { issues, value } = await standard.validate(input)
  const describe = ({ path = [], message }: Issue) =>
    `${['input', ...path.map((key) => Object(key).key ?? key)].join('.')}: ${message}`
  return [issues?.map(describe).join('; '), value]
}
