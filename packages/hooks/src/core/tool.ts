import { optionError } from './errors.js'
import type { RunInfo } from './middleware.js'
import type { ToolDescription } from './model.js'
import { describeSchema, refuseUncheckableSchema, type Schema } from './schema.js'

/** What a tool knows of its run: when to stop, and who is asking. */
export interface ToolOptions extends Partial<Pick<RunInfo, 'userId' | 'role' | 'metadata'>> {
  readonly signal: AbortSignal
}

// biome-ignore lint/suspicious/noExplicitAny: tools with different inputs share one record
export interface Tool<Input = any> {
  description: string
  /** A Standard Schema (Zod, Valibot) or a plain JSON Schema. Input that fails it never reaches `execute`. */
  inputSchema?: Schema<Input>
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

/** Tools as a request lists them. A Standard Schema that cannot describe itself leaves the input open. */
export const describeTools = (tools: Record<string, Tool>): ToolDescription[] =>
  Object.entries(tools).map(([name, tool]) => {
    const owner = `Tool "${name}"`
    refuseSchemaUnderOtherName(owner, tool)
    refuseUncheckableSchema(owner, tool.inputSchema)
    return { name, description: tool.description, inputSchema: describeSchema(tool.inputSchema) }
  })

/** Other libraries call it `parameters` or `schema`. Under such a name it would check nothing. */
function refuseSchemaUnderOtherName(owner: string, tool: Tool): void {
  if (tool.inputSchema) return
  const key = Object.keys(tool).find((key) => /^(parameters|schema|input.?schema)$/i.test(key))
  if (key && key !== 'inputSchema') throw optionError(owner, `there is no field "${key}". Use inputSchema.`)
}
