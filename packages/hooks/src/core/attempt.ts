import { type Answer, emptyDraft } from './answer.js'
import { callOptions, raiseFlag } from './context.js'
import { interruptedError, MiddlewareError } from './errors.js'
import type { ModelPart, ModelRequest, ModelResponse, TextPart, Usage } from './model.js'
import type { Step } from './step.js'
import { recordRemoteCall } from './transcript.js'

/** Far above real use: they stop a model that is stuck in a loop before it fills the memory. */
const MAX_TOOL_CALLS = 1000
const MAX_ARGUMENT_LENGTH = 2 ** 24

function addUsage(total: Usage, usage: Partial<Usage> = {}): void {
  total.inputTokens += usage.inputTokens ?? 0
  total.outputTokens += usage.outputTokens ?? 0
  if (usage.cachedInputTokens)
    total.cachedInputTokens = (total.cachedInputTokens ?? 0) + usage.cachedInputTokens
}

/** One attempt at the core of a model call: reads the model's stream into a response, and ends `step` with it. */
export async function readModel(request: ModelRequest, step: Step, answer: Answer): Promise<ModelResponse> {
  const { run } = step
  const draft = emptyDraft()
  let finish: Extract<ModelPart, { type: 'finish' }> | undefined
  /** For each tool that the model runs itself, the place of its result in the conversation. */
  let remoteSlots: Map<string, number> | undefined
  // A second answer after one that the reader has seen is held: its wrap must append it.
  const flows = !answer.isHeld && !answer.released
  answer.draft = draft
  answer.asksForJson = request.responseFormat?.type === 'json'
  if (flows) answer.streamed = draft

  function takeText({ type, text }: TextPart): unknown {
    if (!text) return
    if (type === 'text') draft.text += text
    else draft.reasoning += text
    step.span?.emit({ type: 'model-chunk', channel: type, after: text })
    return flows && answer.push(type, text)
  }

  function takeOther(part: Exclude<ModelPart, TextPart>): void {
    if (part.type === 'tool-call') {
      const { type: _, ...call } = part
      draft.toolCalls.push(call)
    } else if (part.type === 'tool-run') {
      // The tool may have placed an order, so this call must never be repeated.
      answer.released = true
      answer.remoteCallsFrom ??= run.messages.length
      remoteSlots ??= new Map()
      recordRemoteCall(step, remoteSlots, part.call, part.result)
    } else if (part.type === 'progress') draft.unfinishedCalls += part.text || ' '
    else if (part.type === 'flag') raiseFlag(step, part.flag)
    else if (part.type === 'finish') {
      finish = part
      addUsage(run.usage, part.usage)
      if (part.reason === 'error') throw interruptedError('The model stopped with an error.')
    }
    const callCount = draft.toolCalls.length + (remoteSlots?.size ?? 0)
    if (callCount > MAX_TOOL_CALLS || draft.unfinishedCalls.length > MAX_ARGUMENT_LENGTH) {
      const message = `One response has over ${MAX_TOOL_CALLS} tool calls, or over 16 MB of arguments.`
      throw new MiddlewareError(message, { code: 'too_many_tool_calls', httpStatus: 502 })
    }
  }

  // Outside the loop, because V8 saves and restores all of an async function's locals at every chunk.
  function take(part: ModelPart): unknown {
    step.throwIfOver()
    return part.type === 'text' || part.type === 'reasoning' ? takeText(part) : takeOther(part)
  }

  try {
    step.throwIfOver()
    run.modelCallCount++
    for await (const part of request.model.stream(request, callOptions(step))) {
      const behind = take(part)
      if (!behind) continue
      await behind
      step.throwIfOver()
    }
  } catch (error) {
    throw step.fail(error)
  }
  const response = {
    text: draft.text,
    reasoning: draft.reasoning,
    toolCalls: draft.toolCalls,
    modelId: request.model.id,
    finishReason: finish?.reason,
    usage: finish?.usage,
    providerData: finish?.providerData,
    appended: finish?.appended,
    isUntrusted: finish?.isUntrusted,
  }
  step.succeed(response)
  return response
}
