import { findViolation, type JsonSchema } from '../../core/json-schema.js'
import type { AssistantMessage, Message, ToolCall, ToolMessage } from '../../core/messages.js'
import type { ToolDescription } from '../../core/model.js'
import type { Run } from '../../core/pipeline.js'
import { ignore } from '../../core/step.js'
import type { StandardSchema } from '../../core/tool.js'
import { slotsOf } from './layout.js'
import { sourceOf } from './source.js'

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

/**
 * One tool call on its way through the stack. At the core of the onion stands the host: the call is handed
 * over with the input that the guards admitted, and returns when the host's next step brings its result.
 */
export class Handover {
  /** The call as the host may run it. Absent once the stack has an answer of its own, such as a rejection. */
  admitted: { input: string } | undefined
  /** Settles when the call is admitted or answered. */
  readonly decided: Promise<void>
  /** The result as the stack's layers left it. */
  readonly result: Promise<ToolMessage>
  #report: (result: ToolMessage) => void = ignore

  /**
   * @param checked Whether to check the call here, so that no repair or coercion of the host's can turn it
   * into something that no one approved. Otherwise that is left to the host.
   */
  constructor(
    run: Run,
    readonly call: ToolCall,
    tool: ToolDescription | undefined,
    checked: boolean,
  ) {
    const reported = new Promise<ToolMessage>((resolve) => {
      this.#report = resolve
    })
    let onAdmitted = ignore
    const admission = new Promise<void>((resolve) => {
      onAdmitted = resolve
    })
    const execute = async (input: unknown) => {
      this.admitted = { input: call.problem ? String(input) : JSON.stringify(input) }
      onAdmitted()
      const message = await reported
      if (message.isError) throw new Error(message.content)
      const part = sourceOf(message)?.part
      return part?.type === 'tool-result' && part.output.type === 'json' ? part.output.value : message.content
    }
    const called = checked
      ? run.callTool(call, tool && { inputSchema: toParser(tool.inputSchema), execute })
      : run.callTool({ ...call, problem: undefined }, execute)
    this.result = called
      .finally(() => {
        this.admitted = undefined
      })
      .then(() => run.messages.findLast((message) => isResultOf(message, call.id)) as ToolMessage)
    this.decided = Promise.race([admission, this.result.then(ignore)])
  }

  report(result: ToolMessage): void {
    this.#report(result)
  }
}

export const isResultOf = (message: Message, id: string): message is ToolMessage =>
  message.role === 'tool' && message.toolCallId === id

/** The tokens in the metadata of a message's tool calls, which name the step that made them. */
export const tokensOf = (message: Message | undefined): string[] =>
  (message as AssistantMessage | undefined)?.toolCalls?.flatMap(
    (call) =>
      (call.providerData as { stockpilot?: { steps?: string[] } } | undefined)?.stockpilot?.steps ?? [],
  ) ?? []

/** One step's calls as the stack knows them, by id: real inputs, final results, and those never handed over. */
export type StepRecord = Map<string, { call: ToolCall; result: ToolMessage; handed: boolean }>

/** Puts what the stack knows of this run's earlier steps in place of what the host was given. */
export function withRecords(messages: Message[], records: ReadonlyMap<string, StepRecord>): Message[] {
  let record: StepRecord | undefined
  return messages.flatMap((message): Message | Message[] => {
    if (message.role === 'tool') {
      const result = record?.get(message.toolCallId)?.result
      return result ? { ...message, content: result.content, isError: result.isError } : message
    }
    record = tokensOf(message).flatMap((token) => records.get(token) ?? [])[0]
    if (!record || message.role !== 'assistant') return message
    const entries = [...record.values()]
    const others = message.toolCalls?.filter(({ id }) => !record?.has(id)) ?? []
    // With no slots of their own, the calls go in the model's order: Gemini signs only the first.
    const slots = slotsOf(message.providerData).filter(
      (slot) => slot.type !== 'tool-call' || !record?.has(slot.id),
    )
    return [
      {
        ...message,
        toolCalls: [...others, ...entries.map(({ call }) => call)],
        providerData: { version: 1, slots },
      },
      ...entries.flatMap(({ result, handed }) => (handed ? [] : result)),
    ]
  })
}
