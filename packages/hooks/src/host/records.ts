import type { Message, ToolCall, ToolMessage } from '../core/messages.js'

/** One step's calls as the stack knows them, by id: real inputs, final results, and those never handed over. */
export type StepRecord = Map<string, { call: ToolCall; result: ToolMessage; isHanded: boolean }>

/** The step's calls in the model's order, which matters because Gemini signs only the first. */
function withCalls(
  message: Message & { role: 'assistant' },
  record: StepRecord,
  isFirst: boolean,
): Message[] {
  const sent = message.toolCalls ?? []
  const own = [...record.values()].filter(({ call, isHanded }) =>
    isHanded ? sent.some(({ id }) => id === call.id) : isFirst,
  )
  const toolCalls = [...sent.filter(({ id }) => !record.has(id)), ...own.map(({ call }) => call)]
  return [{ ...message, toolCalls }, ...own.flatMap(({ result, isHanded }) => (isHanded ? [] : result))]
}

/**
 * Puts what the stack knows of its run's earlier steps in place of what the host was given.
 * `records` has the record of the step that each message begins, by its index.
 */
export function withRecords(messages: readonly Message[], records: (StepRecord | undefined)[]): Message[] {
  let record: StepRecord | undefined
  return messages.flatMap((message, index): Message | Message[] => {
    const begun = records[index]
    const isFirst = !!begun && begun !== record
    record = begun ?? record
    if (message.role === 'assistant') return record ? withCalls(message, record, isFirst) : message
    const result = message.role === 'tool' && record?.get(message.toolCallId)?.result
    return result ? { ...message, content: result.content, isError: result.isError } : message
  })
}
