import { applyEdit } from './edits.js'
import { callHooks } from './hooks.js'
import { type AssistantMessage, invalidInput, type ToolCall, type ToolMessage } from './messages.js'
import type { ModelResponse } from './model.js'
import type { Step } from './step.js'
import type { ToolResult } from './tool.js'

export const failure = (output: string): ToolResult => ({ output, isError: true })

function toToolMessage({ id, name }: ToolCall, { output, isError }: ToolResult): ToolMessage {
  try {
    const content = typeof output === 'string' ? output : JSON.stringify(output ?? null)
    return { role: 'tool', toolCallId: id, name, content, isError }
  } catch (error) {
    throw invalidInput(`The result of tool "${name}" is cyclic, too deep or not JSON.`, error)
  }
}

/** Tool data as the reader may see it. */
export const mask = (step: Step, data: unknown): unknown =>
  callHooks(step, 'filterToolData', data, (value) => value, [...step.run.plan('filterToolData')].reverse())

/**
 * Adds a response to the conversation, and tells the reader of its tool calls. Each call has a result from
 * the start, so that a run that ends at any point leaves a conversation that a provider accepts.
 */
export function recordResponse(step: Step, response: ModelResponse): ModelResponse {
  const { messages, onPart } = step.run
  const { text, toolCalls, reasoning, providerData } = response
  messages.push(
    {
      role: 'assistant',
      content: text,
      ...(toolCalls[0] && { toolCalls }),
      ...(reasoning && { reasoning }),
      ...(!!providerData && { providerData }),
    },
    ...toolCalls.map((call) => toToolMessage(call, failure('Not run.'))),
  )
  for (const { id, name, input } of toolCalls)
    onPart?.({ type: 'tool-call', id, name, input: mask(step, input) })
  return response
}

/**
 * Writes an edit into the call whose result is at `slot`, so that the conversation says what really ran.
 * Fields that the edit left alone keep their real values, where the editor was shown placeholders.
 */
export function recordEdit({ run: { messages } }: Step, slot: number, shown: unknown, edited: unknown): void {
  const place = messages.findLastIndex(({ role }, index) => index < slot && role === 'assistant')
  const message = messages[place] as Required<AssistantMessage>
  const toolCalls = message.toolCalls.map((call, index) =>
    place + index + 1 === slot ? { ...call, input: applyEdit(call.input, shown, edited) } : call,
  )
  messages[place] = { ...message, toolCalls }
}

/** Records that a tool has started, so that an order that may have been placed is not taken for one never sent. */
export function recordStart({ run }: Step, slot: number, call: ToolCall): void {
  run.toolCallCount++
  run.messages[slot] = toToolMessage(call, failure('Interrupted. It may have taken effect.'))
}

/** Records a call's result, and tells the reader. */
export function recordResult(step: Step, slot: number, call: ToolCall, result: ToolResult): ToolResult {
  const { messages, onPart } = step.run
  const { id, name } = call
  messages[slot] = toToolMessage(call, result)
  onPart?.({ type: 'tool-result', id, name, output: mask(step, result.output), isError: !!result.isError })
  return result
}

/** Records the start or the result of a tool that the model runs itself. `slots` remembers each call's place. */
export function recordRemoteCall(
  step: Step,
  slots: Map<string, number>,
  call: ToolCall,
  result?: ToolResult,
): void {
  const { messages } = step.run
  const slot = slots.get(call.id) ?? messages.length + 1
  if (slot > messages.length) recordResponse(step, { text: '', toolCalls: [call] })
  slots.set(call.id, slot)
  // The call comes again with its result, and may have newer provider data. Both are in this run's
  // placeholders, which `messages` must not keep.
  const toolCalls = [{ ...call, input: mask(step, call.input) }]
  messages[slot - 1] = { role: 'assistant', content: '', toolCalls }
  if (result) {
    recordResult(step, slot, call, result)
    messages[slot] = toToolMessage(call, { ...result, output: mask(step, result.output) })
  } else recordStart(step, slot, call)
}
