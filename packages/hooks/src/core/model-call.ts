import { Answer, type AnswerOptions, checkResponse } from './answer.js'
import { andThen } from './async.js'
import { readModel } from './attempt.js'
import { labelDocuments, withDocuments } from './documents.js'
import { callHooks, callOnion, demand, type Onion, replacing } from './hooks.js'
import type { ModelRequest, ModelResponse } from './model.js'
import type { Hook } from './plan.js'
import type { RunState } from './run-state.js'
import type { Step } from './step.js'
import { recordResponse, withRemoteCalls } from './transcript.js'

const acceptRequest = replacing<ModelRequest>((request, step) => {
  demand(request.model && request.messages, step, 'return a request')
  return request
})

/** The onion of one model call. It sees to it that the reader never gets two attempts' text. */
function onionAround(answer: Answer, { plan, context }: RunState): Onion<ModelRequest, ModelResponse> {
  let attempt: Step | undefined
  /** The outermost layer inside a second call. Those have streamed nothing; the wrap around them must append. */
  let secondCallFrom = Infinity

  /** A call may start afresh, unless it failed after the reader had seen part of it. */
  function restart(): void {
    if (!answer.released) answer.discard()
    else if (attempt?.failure) throw attempt.failure.error
  }

  return {
    wraps: plan.wrapModelCall,
    core(asked, scope) {
      const request = withRemoteCalls(asked, scope, answer.remoteCallsFrom)
      return andThen(callHooks(scope, plan.guardModelCall, request, acceptRequest), (guarded) => {
        const sent = context.length ? labelDocuments(guarded) : guarded
        attempt = scope.enter('model', sent)
        return readModel(sent, attempt, answer)
      })
    },
    onEnter(wrap) {
      restart()
      if (wrap && answer.released) secondCallFrom = Math.min(secondCallFrom, wrap.index)
    },
    check(response, step) {
      if (attempt?.failure) restart()
      const hasStreamed = (step.hook as Hook).index < secondCallFrom
      return checkResponse(response, step, hasStreamed ? answer.streamed.text : '')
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
  call.call = { progress: answer }
  run.answers.push(answer)
  run.tools = request.tools ?? []

  const throughLayers = (prepared: ModelRequest) =>
    answer.finish(callOnion(call, onionAround(answer, run), prepared))

  return call.perform(
    () => andThen(callHooks(call, run.plan.beforeModel, request, acceptRequest), throughLayers),
    (response) => {
      run.finishReason = response.finishReason
      return recordResponse(call, response)
    },
  )
}
