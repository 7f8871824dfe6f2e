import type { ToolCall } from '../../../core/messages.js'
import type { Channel } from '../../../core/model.js'
import { writeCall } from '../wire/calls.js'
import type { Json } from '../wire/json.js'

/** The fields of an assistant's message that hold text. Providers differ in what they call reasoning. */
export const TEXT_FIELDS: Record<string, Channel> = {
  reasoning_content: 'reasoning',
  reasoning: 'reasoning',
  content: 'text',
  refusal: 'text',
}

export function toToolCall(call: ToolCall): Json {
  const { raw, text } = writeCall(call)
  return { ...raw, id: call.id, type: 'function', function: { name: call.name, arguments: text } }
}
