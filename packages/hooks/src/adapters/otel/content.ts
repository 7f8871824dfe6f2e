import type { ContentPart, Message } from '../../core/messages.js'
import type { FinishReason, ModelResponse } from '../../core/model.js'
import type { Redactor } from '../../middleware/pii/privacy.js'

/** Data as redacted JSON. */
export function toJson(value: unknown, redact: Redactor): string {
  try {
    return JSON.stringify(redact.data(JSON.parse(JSON.stringify(value ?? null))))
  } catch {
    return '"[too large, too deep or not JSON]"'
  }
}

/** Images and files cannot be scanned, so only their kind is told. */
const toPart = (part: ContentPart) =>
  part.type === 'text' ? { type: 'text', content: part.text } : { type: part.type, mime_type: part.mediaType }

function partsOf(message: Message): object[] {
  const { content } = message
  if (message.role === 'tool')
    return [{ type: 'tool_call_response', id: message.toolCallId, response: content }]
  if (typeof content !== 'string') return content.map(toPart)
  const { reasoning, toolCalls = [] } = message.role === 'assistant' ? message : {}
  return [
    ...(reasoning ? [{ type: 'reasoning', content: reasoning }] : []),
    ...(content ? [{ type: 'text', content }] : []),
    ...toolCalls.map(({ id, name, input }) => ({ type: 'tool_call', id, name, arguments: input })),
  ]
}

/** A finish reason in the conventions' spelling. */
export const finishReasonOf = (reason: FinishReason) =>
  reason === 'tool-calls' ? 'tool_call' : reason.replace('-', '_')

/** The value of `gen_ai.input.messages`. */
export const inputMessages = (messages: readonly Message[], redact: Redactor) =>
  toJson(
    messages.map((message) => ({ role: message.role, parts: partsOf(message) })),
    redact,
  )

/** The value of `gen_ai.output.messages`. */
export function outputMessages(
  { text, finishReason = 'other', ...rest }: ModelResponse,
  redact: Redactor,
): string {
  const parts = partsOf({ ...rest, role: 'assistant', content: text })
  return toJson([{ role: 'assistant', parts, finish_reason: finishReasonOf(finishReason) }], redact)
}
