import { Answer, acceptResponse, emptyDraft } from './answer.js'
import { CallOptions, raiseFlag } from './context.js'
import { type Accept, callHooks, callOnion, demand } from './hooks.js'
import type { ModelPart, ModelRequest, ModelResponse, TextPart } from './model.js'
import type { PartHandler } from './run-state.js'
import { andThen, check, enter, perform, type Step } from './step.js'
import { recordRemoteCall, recordResponse } from './transcript.js'

const acceptRequest: Accept<ModelRequest> = (request, step) => {
  demand(request.model && request.messages, step, 'return a request')
  return request
}

/** Reads one attempt's stream into a response. */
async function readModel(request: ModelRequest, step: Step, answer: Answer): Promise<ModelResponse> {
  const { run } = step
  const draft = emptyDraft(request.model.id)
  const slots = new Map<string, number>()
  // A second answer after one that the reader has seen is held: its wrap must append it.
  const flows = !answer.holds && !answer.released
  answer.draft = draft
  if (flows) answer.streamed = draft
  run.modelCallCount++

  // Outside the loop, because V8 saves and restores all of an async function's locals at every chunk.
  function take(part: ModelPart): unknown {
    check(step)
    const { type } = part
    if (type === 'text' || type === 'reasoning') {
      const { text } = part
      if (!text) return
      if (type === 'text') draft.text += text
      else draft.reasoning += text
      run.emit?.({ type: 'model-chunk', channel: type, after: text }, step)
      return flows && answer.push(type, text)
    }
    if (type === 'tool-call') {
      const { type: _, ...call } = part
      draft.toolCalls.push(call)
    } else if (type === 'tool-run') {
      // The tool may have placed an order, so this call must never be repeated.
      answer.released = true
      recordRemoteCall(step, slots, part.call, part.result)
    } else if (type === 'flag') raiseFlag(step, part.flag)
    else if (type === 'finish') {
      const { reason, usage, providerData } = part
      draft.finishReason = reason
      draft.usage = usage
      draft.providerData = providerData
      run.usage.inputTokens += usage?.inputTokens ?? 0
      run.usage.outputTokens += usage?.outputTokens ?? 0
    }
  }

  for await (const part of request.model.stream(request, new CallOptions(step))) {
    const behind = take(part)
    if (!behind) continue
    await behind
    check(step)
  }
  // A copy, so that a wrap that changes it in place is still checked against what was streamed.
  return { ...draft }
}

/** One model call: every `beforeModel`, the onion, then the filters and `afterModel`. */
export function callModel(parent: Step, request: ModelRequest, onPart?: PartHandler<TextPart>) {
  const call = enter(parent, 'model-call', request)
  const answer = new Answer(call, onPart)
  let attempt: Step | undefined
  call.progress = answer
  call.run.answers.push(answer)

  const core = (request: ModelRequest, scope: Step) =>
    andThen(callHooks(scope, 'guardModelCall', request, acceptRequest), (guarded) => {
      attempt = enter(scope, 'model', guarded)
      return perform(attempt, (step) => readModel(guarded, step, answer))
    })

  /** A call may start afresh, unless it failed after the reader had seen part of it. */
  function restart(): void {
    if (!answer.released) answer.discard()
    else if (attempt?.failed) throw attempt.value
  }

  function acceptor(): Accept<ModelResponse> {
    restart()
    // Wraps inside a second call have streamed nothing; the one that made the call must append its answer.
    const { released } = answer
    return (response, step) => {
      if (attempt?.failed) restart()
      return acceptResponse(response, step, released ? '' : answer.streamed.text)
    }
  }

  return perform(call, async () => {
    const wrapped = await andThen(callHooks(call, 'beforeModel', request, acceptRequest), (prepared) =>
      callOnion(call, 'wrapModelCall', prepared, core, acceptor),
    )
    const response = await answer.finish(wrapped)
    check(call)
    return recordResponse(call, response)
  })
}
