import { callHooks, replacing } from './hooks.js'
import { same } from './json-schema.js'
import {
  type AssistantMessage,
  invalidInput,
  type Message,
  type ToolCall,
  type ToolMessage,
} from './messages.js'
import type { ModelRequest, ModelResponse } from './model.js'
import type { Step } from './step.js'
import type { ToolResult } from './tool.js'

export const NOT_RUN = 'Not run.'
export const MAY_HAVE_RUN = 'It may have taken effect.'

export const failure = (output: string): ToolResult => ({ output, isError: true })

function toToolMessage(
  { id, name }: Pick<ToolCall, 'id' | 'name'>,
  { output, isError }: ToolResult,
): ToolMessage {
  try {
    const content = typeof output === 'string' ? output : JSON.stringify(output ?? null)
    return { role: 'tool', toolCallId: id, name, content, isError }
  } catch (error) {
    throw invalidInput(`The result of tool "${name}" is cyclic, too deep or not JSON.`, error)
  }
}

const acceptAny = replacing<unknown>((data) => data)

/** Tool data as the reader may see it. */
export const mask = (step: Step, data: unknown): unknown =>
  callHooks(step, step.run.plan.filterToolData, data, acceptAny)

/**
 * Adds a response to the conversation, and tells the reader of its tool calls. Each call has a result from
 * the start, so that a run that ends at any point leaves a conversation that a provider accepts.
 */
export function recordResponse(step: Step, response: ModelResponse): ModelResponse {
  const { messages, onPart } = step.run
  const { text, toolCalls, reasoning, providerData, isUntrusted } = response
  const message: AssistantMessage = { role: 'assistant', content: text }
  if (toolCalls.length) message.toolCalls = toolCalls
  if (reasoning) message.reasoning = reasoning
  if (providerData) message.providerData = providerData
  if (isUntrusted) message.isUntrusted = isUntrusted
  messages.push(message)
  for (const call of toolCalls) messages.push(toToolMessage(call, failure(NOT_RUN)))
  for (const { id, name, input } of toolCalls)
    onPart?.({ type: 'tool-call', id, name, input: mask(step, input) })
  return response
}

/** Where the call whose result is at `slot` stands: results follow their response, in the order of its calls. */
function findCall(messages: readonly Message[], slot: number) {
  let place = slot - 1
  while (messages[place]?.role === 'tool') place--
  const response = messages[place] as Required<AssistantMessage>
  const { toolCallId } = messages[slot] as ToolMessage
  // An input that resumes a run may list its results in another order.
  const inOrder = response.toolCalls[slot - place - 1]?.id === toolCallId
  const index = inOrder ? slot - place - 1 : response.toolCalls.findIndex(({ id }) => id === toolCallId)
  return { place, response, index, call: response.toolCalls[index] as ToolCall }
}

/**
 * Records that a tool has started, so that an order that may have been placed is not taken for one never sent.
 * If a hook or a person changed the call, the conversation gets the call that really runs.
 */
export function recordStart({ run }: Step, slot: number, { name, input }: ToolCall): void {
  const { place, response, index, call } = findCall(run.messages, slot)
  const started = { ...call, name, input }
  if (name !== call.name || !same(input, call.input)) {
    const toolCalls = response.toolCalls.map((other, at) => (at === index ? started : other))
    run.messages[place] = { ...response, toolCalls }
  }
  run.toolCallCount++
  run.messages[slot] = toToolMessage(started, failure(`Interrupted. ${MAY_HAVE_RUN}`))
}

/** Records a call's result, and tells the reader. */
export function recordResult(step: Step, slot: number, result: ToolResult): ToolResult {
  const { messages, onPart } = step.run
  const { id, name } = findCall(messages, slot).call
  messages[slot] = toToolMessage({ id, name }, result)
  onPart?.({ type: 'tool-result', id, name, output: mask(step, result.output), isError: !!result.isError })
  return result
}

/** For a second try: adds the conversation from `start` on, so that a model sees the tools that it already ran. */
export const withRemoteCalls = (
  request: ModelRequest,
  { run }: Step,
  start: number | undefined,
): ModelRequest =>
  start === undefined
    ? request
    : { ...request, messages: [...request.messages, ...run.messages.slice(start)] }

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
  const masked = { ...call, input: mask(step, call.input) }
  messages[slot - 1] = { role: 'assistant', content: '', toolCalls: [masked] }
  if (result) {
    recordResult(step, slot, result)
    messages[slot] = toToolMessage(call, { ...result, output: mask(step, result.output) })
  } else recordStart(step, slot, masked)
}
