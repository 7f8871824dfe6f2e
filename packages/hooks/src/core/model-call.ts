import { Answer, acceptResponse } from './answer.js'
import { type Accept, badReturn, callHooks, callOnion, type Onion } from './hooks.js'
import type { ModelRequest, ModelResponse, TextPart } from './model.js'
import type { PartHandler } from './run-state.js'
import { isThenable, type Step } from './step.js'
import { recordResponse } from './transcript.js'

const acceptRequest: Accept<ModelRequest> = (request, step) => {
  if (!request.model || !Array.isArray(request.messages)) throw badReturn(step, 'a whole request or nothing')
  return request
}

/** Reads one attempt's stream into a response. */
async function readModel(request: ModelRequest, step: Step, answer: Answer): Promise<ModelResponse> {
  const { run } = step
  const { model } = request
  const response: ModelResponse = { text: '', toolCalls: [], modelId: model.id }
  // A second answer after one that the reader has seen is held: its wrap must append it.
  const flows = !run.plan.holds && !answer.released
  answer.draft = response
  if (flows) answer.streamed = response
  run.modelCallCount++
  for await (const part of model.stream(request, step.options)) {
    step.check()
    if (part.type === 'text' || part.type === 'reasoning') {
      const { type, text } = part
      if (!text) continue
      if (type === 'text') response.text += text
      else response.reasoning = (response.reasoning ?? '') + text
      if (run.observed) run.emit({ type: 'model-chunk', channel: type, after: text }, step, step)
      const behind = flows && answer.push(type, text)
      if (behind && isThenable(behind)) {
        await behind
        step.check()
      }
    } else if (part.type === 'tool-call') {
      const { type: _, ...call } = part
      response.toolCalls.push(call)
    } else if (part.type === 'flag') run.flag(part.flag, step)
    else if (part.type === 'finish') {
      response.finishReason = part.reason
      response.usage = part.usage
      response.providerData = part.providerData
      run.usage.inputTokens += part.usage?.inputTokens ?? 0
      run.usage.outputTokens += part.usage?.outputTokens ?? 0
    }
  }
  // A copy, so that a wrap that changes it in place is still checked against what was streamed.
  return { ...response }
}

class ModelOnion implements Onion<ModelRequest, ModelResponse> {
  readonly hook = 'wrapModelCall'
  readonly #answer: Answer
  #attempt: Step | undefined

  constructor(answer: Answer) {
    this.#answer = answer
  }

  onNext(): void {
    const attempt = this.#attempt
    if (attempt?.failed && this.#answer.released) throw attempt.value
    this.#answer.discard()
  }

  core(request: ModelRequest, scope: Step) {
    const attempt = (guarded: ModelRequest) => {
      const step = scope.enter('model', guarded)
      this.#attempt = step
      return step.perform(() => readModel(guarded, step, this.#answer))
    }
    const guarded = callHooks(scope, scope.run.plan.guardModelCall, 'guardModelCall', request, acceptRequest)
    return guarded instanceof Promise ? guarded.then(attempt) : attempt(guarded)
  }

  accept(response: ModelResponse, step: Step): ModelResponse {
    // A wrap that recovers from a failed attempt may answer afresh, unless the reader has seen part of it.
    if (this.#attempt?.failed) this.onNext()
    // Wraps inside a second call have streamed nothing; the one that made it must append its answer.
    return acceptResponse(response, step, step.late ? '' : (this.#answer.streamed?.text ?? ''))
  }
}

/** One model call: every `beforeModel`, the onion, then the filters and `afterModel`. */
export function callModel(root: Step, request: ModelRequest, onPart: PartHandler<TextPart> | undefined) {
  const call = root.enter('model-call', request)
  const answer = new Answer(call, onPart)
  call.progress = answer
  return call.perform(async () => {
    let prepared = callHooks(call, call.run.plan.beforeModel, 'beforeModel', request, acceptRequest)
    if (prepared instanceof Promise) prepared = await prepared
    const response = await answer.finish(await callOnion(new ModelOnion(answer), call, prepared))
    call.check()
    recordResponse(call, response)
    return response
  })
}
