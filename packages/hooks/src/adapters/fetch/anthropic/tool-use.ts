import type { ToolCall } from '../../../core/messages.js'
import { writeCall } from '../wire/calls.js'
import type { Json } from '../wire/json.js'

/** A call as a block. Its input must be an object, even if the model's arguments could not be read. */
export function toToolUse(call: ToolCall): Json {
  const { id, name, input, problem } = call
  return { ...writeCall(call).raw, type: 'tool_use', id, name, input: problem ? {} : (input ?? {}) }
}
