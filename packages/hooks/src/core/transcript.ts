import { callHooks } from './hooks.js'
import { type AssistantMessage, invalidInput, type ToolCall, type ToolMessage } from './messages.js'
import type { ModelResponse } from './model.js'
import type { RunState } from './run-state.js'
import type { Step } from './step.js'
import type { ToolResult } from './tool.js'

// Every tool call has a result in `messages` from the start, so a run that ends at any point leaves a
// conversation that a provider accepts, and that tells an order never sent from one that may have been.
const NOT_RUN: ToolResult = { output: 'Not run: the run ended first.', isError: true }
const STARTED: ToolResult = { output: 'Started, but the run ended. It may have taken effect.', isError: true }

function toToolMessage({ id, name }: ToolCall, { output, isError }: ToolResult): ToolMessage {
  try {
    const content = typeof output === 'string' ? output : (JSON.stringify(output) ?? 'null')
    return { role: 'tool', toolCallId: id, name, content, ...(isError && { isError }) }
  } catch (error) {
    throw invalidInput(`The result of tool "${name}" is not JSON: it is cyclic, too deep or a BigInt.`, error)
  }
}

function mask(step: Step, data: unknown): unknown {
  return callHooks(
    step,
    [...step.run.plan.filterToolData].reverse(),
    'filterToolData',
    data,
    (value) => value,
  )
}

/** Adds a response to the conversation, and tells the reader of its tool calls. */
export function recordResponse(
  step: Step,
  { text, toolCalls, reasoning, providerData }: ModelResponse,
): void {
  const { messages, awaited, onPart } = step.run
  const message: AssistantMessage = { role: 'assistant', content: text }
  if (toolCalls.length) message.toolCalls = toolCalls
  if (reasoning) message.reasoning = reasoning
  if (providerData) message.providerData = providerData
  messages.push(message)
  for (const call of toolCalls) {
    awaited.push({ id: call.id, index: messages.push(toToolMessage(call, NOT_RUN)) - 1 })
  }
  for (const { id, name, input } of toolCalls)
    onPart?.({ type: 'tool-call', id, name, input: mask(step, input) })
}

/** Finds the place of a call's result in the conversation. A call that the app made itself is added first. */
export function claimResultSlot(step: Step, call: ToolCall): number {
  const { awaited } = step.run
  if (!awaited.some(({ id }) => id === call.id)) recordResponse(step, { text: '', toolCalls: [call] })
  const place = awaited.findIndex(({ id }) => id === call.id)
  return awaited.splice(place, 1)[0]?.index as number
}

export function recordStart(run: RunState, slot: number, call: ToolCall): void {
  run.messages[slot] = toToolMessage(call, STARTED)
}

export function recordResult(step: Step, slot: number, call: ToolCall, result: ToolResult): void {
  const { messages, onPart } = step.run
  const { id, name } = call
  messages[slot] = toToolMessage(call, result)
  onPart?.({ type: 'tool-result', id, name, output: mask(step, result.output), isError: !!result.isError })
}
