import { isRefusal } from '../core/errors.js'
import type { ModelRequest, ModelResponse, TextPart } from '../core/model.js'
import type { Run } from '../core/pipeline.js'
import type { PartHandler } from '../core/run-state.js'
import { MAX_STEPS, runToolLoop } from '../core/tool-loop.js'
import { mayHaveRunTools } from '../middleware/failures.js'
import { Handover } from './handover.js'
import { afterProviderTool } from './provider-tools.js'

export interface AskOptions {
  /** Gets the text and reasoning that the stack releases. */
  onPart?: PartHandler<TextPart>
  /** Gets each response. One step has several when the stack answers all of a response's calls itself. */
  onResponse?(response: ModelResponse): void
}

interface Asking extends AskOptions {
  request: ModelRequest
  /** Whether a layer approves calls, which then must not change on their way to the tool. */
  checksCalls: boolean
}

/**
 * Calls the model until it answers, or makes a call that the stack admits. With no call to run, a host would end
 * its loop before the model had heard why.
 */
export async function askUntilHandover(run: Run, { request, checksCalls, onPart, onResponse }: Asking) {
  const recordedBefore = run.messages.length
  const isForced = request.toolChoice === 'required' || typeof request.toolChoice === 'object'
  const handovers: Handover[] = []
  let hasProviderRunTools = false

  async function ask(step: number): Promise<ModelResponse> {
    const before = run.messages
    const messages = step > 1 ? [...request.messages, ...before.slice(recordedBefore)] : request.messages
    try {
      const response = await run.callModel({ ...request, messages }, { onPart, mayBeLast: true })
      // The engine records the response and a result for each of its calls. Any more are the provider's tools.
      hasProviderRunTools ||= run.messages.length > before.length + 1 + response.toolCalls.length
      onResponse?.(response)
      return response
    } catch (error) {
      const mayRepeatTool =
        hasProviderRunTools || run.messages.length > before.length || mayHaveRunTools(request, error)
      throw mayRepeatTool && !run.signal.aborted && !isRefusal(error) ? afterProviderTool(error) : error
    }
  }

  const { response } = await runToolLoop({
    maxSteps: MAX_STEPS,
    ask,
    async dispatch(call) {
      const handover = new Handover(run, call, checksCalls ? (request.tools ?? []) : undefined)
      handovers.push(handover)
      await handover.decided
      // A model that is forced to call a tool would only call it again.
      if (handover.admitted || isForced) return handover
    },
  })
  return { response, handovers }
}
