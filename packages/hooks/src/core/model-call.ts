import { Answer, type AnswerOptions, checkResponse } from './answer.js'
import { andThen } from './async.js'
import { readModel } from './attempt.js'
import { raiseFlag } from './context.js'
import { labelDocuments, withDocuments } from './documents.js'
import { callHooks, callOnion, demand, type Onion, replacing } from './hooks.js'
import type { ModelRequest, ModelResponse } from './model.js'
import type { Accept, Step } from './step.js'
import { recordResponse, withRemoteCalls } from './transcript.js'

const acceptRequest = replacing<ModelRequest>((request, step) => {
  demand(request.model && request.messages, step, 'return a request')
  return request
})

/** The onion of one model call. It sees to it that the reader never gets two attempts' text. */
function onionAround(answer: Answer): Onion<ModelRequest, ModelResponse> {
  let attempt: Step | undefined

  /** A call may start afresh, unless it failed after the reader had seen part of it. */
  function restart(): void {
    if (!answer.released) answer.discard()
    else if (attempt?.failure) throw attempt.failure.error
  }

  function check(response: ModelResponse, step: Step, kept: () => string): ModelResponse {
    if (attempt?.failure) restart()
    return checkResponse(response, step, kept())
  }
  const streamedText = () => answer.streamed.text
  const keepsStreamed: Accept<ModelResponse> = (response, step) => check(response, step, streamedText)

  return {
    hook: 'wrapModelCall',
    core: (request, scope) =>
      andThen(
        callHooks(
          scope,
          'guardModelCall',
          withRemoteCalls(request, scope, answer.remoteCallsFrom),
          acceptRequest,
        ),
        (guarded) => {
          const sent = scope.run.context.length ? labelDocuments(guarded) : guarded
          attempt = scope.enter('model', sent)
          return attempt.perform((step) => readModel(sent, step, answer))
        },
      ),
    onEnter() {
      restart()
      // Wraps inside a second call have streamed nothing; the one that made the call must append its answer.
      return answer.released ? (response, step) => check(response, step, () => '') : keepsStreamed
    },
  }
}

/** One model call: every `beforeModel`, the onion, then the filters and `afterModel`. */
export function callModel(parent: Step, asked: ModelRequest, options: AnswerOptions) {
  const { run } = parent
  const request = withDocuments(asked, run.context)
  const call = parent.enter('model-call', request)
  const answer = new Answer(call, options)
  answer.asksForJson = request.responseFormat?.type === 'json'
  call.progress = answer
  run.answers.push(answer)
  run.offeredTools = request.tools

  async function throughLayers(prepared: ModelRequest): Promise<ModelResponse> {
    const wrapped = await callOnion(call, onionAround(answer), prepared)
    call.throwIfOver()
    if (wrapped.finishReason === 'length' || wrapped.finishReason === 'content-filter')
      raiseFlag(call, 'answer_incomplete')
    const response = await answer.finish(wrapped)
    call.throwIfOver()
    run.lastResponse = response
    return recordResponse(call, response)
  }

  return call.perform(() => andThen(callHooks(call, 'beforeModel', request, acceptRequest), throughLayers))
}
