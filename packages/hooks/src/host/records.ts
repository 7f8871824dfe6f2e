import type { Message, ToolCall, ToolMessage } from '../core/messages.js'

/** One step's calls as the stack knows them, by id: real inputs, final results, and those never handed over. */
export type StepRecord = Map<string, { call: ToolCall; result: ToolMessage; isHanded: boolean }>

/** A message of a step as the stack knows it. The calls keep the model's order, since Gemini signs only the first. */
function withRecord(message: Message, record: StepRecord, { isFirst }: { isFirst: boolean }): Message[] {
  if (message.role !== 'assistant') {
    const result = message.role === 'tool' && record.get(message.toolCallId)?.result
    return [result ? { ...message, content: result.content, isError: result.isError } : message]
  }
  const sent = message.toolCalls ?? []
  const own = [...record.values()].filter(({ call, isHanded }) =>
    isHanded ? sent.some(({ id }) => id === call.id) : isFirst,
  )
  const toolCalls = [...sent.filter(({ id }) => !record.has(id)), ...own.map(({ call }) => call)]
  return [{ ...message, toolCalls }, ...own.flatMap(({ result, isHanded }) => (isHanded ? [] : result))]
}

/** What the stack knows of a run's earlier steps. */
export class Records {
  readonly byMark = new Map<string, StepRecord>()
  /** What each of the host's messages has become, and the step that it belongs to. */
  readonly #applied = new WeakMap<Message, { record: StepRecord | undefined; messages: Message[] }>()

  /** Puts it in place of what the host was given. `marksAt` gives the marks on the calls of a message. */
  apply(conversation: readonly Message[], marksAt: (index: number) => string[]): Message[] {
    const known: Message[] = []
    let record: StepRecord | undefined
    for (const [index, message] of conversation.entries()) {
      let applied = this.#applied.get(message)
      if (!applied) {
        const [own = record] = marksAt(index).flatMap((mark) => this.byMark.get(mark) ?? [])
        applied = {
          record: own,
          messages: own ? withRecord(message, own, { isFirst: own !== record }) : [message],
        }
        this.#applied.set(message, applied)
      }
      record = applied.record
      known.push(...applied.messages)
    }
    return known
  }
}
