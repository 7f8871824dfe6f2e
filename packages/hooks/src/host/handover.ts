import { ignore } from '../core/async.js'
import { findViolation, type JsonSchema } from '../core/json-schema.js'
import type { Message, ToolCall, ToolMessage } from '../core/messages.js'
import type { ToolDescription } from '../core/model.js'
import type { Run } from '../core/pipeline.js'
import type { StandardSchema } from '../core/schema.js'

/** Fills in what the host's schema would, so that a person approves the arguments that will really run. */
function withDefaults(schema: JsonSchema | undefined, value: unknown = schema?.default): unknown {
  if (Array.isArray(value)) return value.map((item) => withDefaults(schema?.items as JsonSchema, item))
  if (!value || typeof value !== 'object' || !schema?.properties) return value
  const given = new Map(Object.entries(value))
  const filled = Object.entries(schema.properties).map(([key, field]) => [
    key,
    withDefaults(field, given.get(key)),
  ])
  return { ...value, ...Object.fromEntries(filled.filter(([, field]) => field !== undefined)) }
}

/** A tool's JSON Schema as a Standard Schema that checks its input and gives it with the defaults. */
const toParser = (schema: JsonSchema = {}): StandardSchema => ({
  '~standard': {
    validate(input) {
      const message = findViolation(input, schema)
      return message ? { issues: [{ message }] } : { value: withDefaults(schema, input) }
    },
  },
})

export const isResultOf = (message: Message, id: string): message is ToolMessage =>
  message.role === 'tool' && message.toolCallId === id

/** A call as the host may run it: with the name and input that the stack admitted. */
export interface AdmittedCall extends ToolCall {
  /** The input as JSON, or as the model wrote it if that is not JSON. */
  inputText: string
}

/**
 * One tool call on its way through the stack. At the core of the onion stands the host: the call is handed
 * over as the guards admitted it, and returns when the host's next step brings its result.
 */
export class Handover {
  /** Absent once the stack has an answer of its own, such as a rejection. */
  admitted: AdmittedCall | undefined
  /** Settles when the call is admitted or answered. */
  readonly decided: Promise<void>
  /** The result as the stack's layers left it. */
  readonly result: Promise<ToolMessage>
  /** Gives the stack what the host's tool returned, or the words of its error. */
  report: (result: { output: unknown; isError?: boolean }) => void = ignore
  /** The call as the model is told of it from now on. */
  call: ToolCall

  /**
   * @param checkedAgainst The tools to check the call against, so that no repair or coercion of the host's can
   * turn it into something that no one approved. Without them, that is left to the host.
   */
  constructor(run: Run, call: ToolCall, checkedAgainst: readonly ToolDescription[] | undefined) {
    this.call = call
    const reported = new Promise<Parameters<Handover['report']>[0]>((resolve) => {
      this.report = resolve
    })
    let onAdmitted = ignore
    const admission = new Promise<void>((resolve) => {
      onAdmitted = resolve
    })

    const find = (name: string) => {
      const execute = async (input: unknown) => {
        const inputText = call.problem && typeof input === 'string' ? input : JSON.stringify(input ?? {})
        this.call = { ...call, name, input }
        this.admitted = { ...this.call, inputText }
        onAdmitted()
        const { output, isError } = await reported
        if (isError) throw new Error(String(output))
        return output
      }
      if (!checkedAgainst) return { execute }
      const tool = checkedAgainst.find((tool) => tool.name === name)
      return tool && { inputSchema: toParser(tool.inputSchema), execute }
    }

    this.result = run
      .callTool(checkedAgainst ? call : { ...call, problem: undefined }, { find })
      .finally(() => {
        this.admitted = undefined
      })
      .then(() => run.messages.findLast((message) => isResultOf(message, call.id)) as ToolMessage)
    this.decided = Promise.race([admission, this.result.then(ignore)])
  }
}
