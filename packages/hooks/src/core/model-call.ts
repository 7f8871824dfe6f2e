import { optionsFor, raiseFlag } from './context.js'
import { type Accept, callHook, callHooks, callOnion, demand } from './hooks.js'
import type { Channel, ModelRequest, ModelResponse, TextPart } from './model.js'
import { holdsStream, type Layer } from './plan.js'
import type { PartHandler } from './run-state.js'
import { filterStage, type Stage, wholeCharacters } from './stages.js'
import { andThen, cancel, check, end, enter, perform, type Step } from './step.js'
import { recordRemoteCall, recordResponse } from './transcript.js'

const acceptRequest: Accept<ModelRequest> = (request, step) => {
  demand(request.model && request.messages, step, 'return a request')
  return request
}

/** Checks a response from a hook: it must begin with `kept`, the text that has already gone on. */
function acceptResponse(response: ModelResponse, step: Step, kept: string): ModelResponse {
  const { text } = response
  demand(typeof text === 'string', step, 'return a response')
  demand(text === kept || text.startsWith(kept), step, 'only add to the text: appendOnly is set')
  return response.toolCalls ? response : { ...response, toolCalls: [] }
}

/** One model call: every `beforeModel`, the onion, then the filters and `afterModel`. */
export function callModel(parent: Step, request: ModelRequest, onPart?: PartHandler<TextPart>) {
  const call = enter(parent, 'model-call', request)
  const { run } = call
  const { plan, emit } = run
  const holds = plan().some(holdsStream)
  const progress = { released: false, produced: '' }
  /** What the reader has got. */
  const shown = { text: '', reasoning: '' }
  /** What has gone into the chains. */
  let fed = { ...shown }
  let chains: { [Key in Channel]?: Stage<string | Promise<string>>[] } = {}
  /** Holds the steps of the filters, so that one `cancel` discards them. */
  let filters: Step
  let attempt: Step | undefined
  let response: ModelResponse
  call.progress = progress
  filters = enter(call)

  /** Lets text through as it comes, and at the end adds what the layer's `afterModel` makes of it. */
  function afterModelStage(layer: Layer): Stage<string | Promise<string>> {
    let text = ''
    return (chunk, ending) => {
      text += chunk
      if (!ending) return chunk
      const accept: Accept<ModelResponse> = (changed, step) =>
        acceptResponse(changed, step, holds ? '' : text)
      return andThen(callHook(call, layer, 'afterModel', { ...response, text }, accept), (changed) => {
        response = changed
        return changed.text.slice(text.length - chunk.length)
      })
    }
  }

  function chainFor(channel: Channel) {
    // Filters never see half a character, and the reader never gets one, whatever a filter cuts.
    const chain: Stage<string | Promise<string>>[] = [wholeCharacters()]
    for (const layer of [...plan()].reverse()) {
      if (layer.middleware.filterText) chain.push(filterStage(filters, layer, channel))
      if (layer.middleware.afterModel && channel === 'text') chain.push(afterModelStage(layer))
    }
    chain.push(wholeCharacters())
    chains[channel] = chain
    return chain
  }

  /** Passes a chunk along a chain. Only the end of the text, with its `afterModel` hooks, is ever async. */
  function filter(channel: Channel, chunk: string, ending?: { final: boolean }): string {
    for (const stage of chains[channel] ?? chainFor(channel)) chunk = stage(chunk, ending) as string
    return chunk
  }

  function release(type: Channel, text: string | undefined): unknown {
    if (!text) return
    progress.released = true
    shown[type] += text
    if (type === 'text') run.text += text
    emit?.({ type: 'answer-chunk', channel: type, after: text }, call)
    return onPart?.({ type, text })
  }

  function endReasoning(rest = ''): string {
    const text = chains.reasoning || rest ? filter('reasoning', rest, { final: false }) : ''
    chains.reasoning = undefined
    return text
  }

  /** Forgets the latest attempt and what the filters hold of it, unless the reader has seen some. */
  function discard(): void {
    if (progress.released) {
      if (attempt?.failed) throw attempt.value
    } else if (attempt) {
      cancel(filters)
      filters = enter(call)
      chains = {}
      fed = { ...shown }
    }
  }

  async function read(step: Step): Promise<ModelResponse> {
    const request = step.before as ModelRequest
    const said: ModelResponse & typeof shown = {
      text: '',
      reasoning: '',
      toolCalls: [],
      modelId: request.model.id,
    }
    // A second answer after one that the reader has seen is held: its wrap must append it.
    const flows = !holds && !progress.released
    const slots = new Map<string, number>()
    if (flows) fed = said
    attempt = step
    progress.produced = ''
    run.modelCallCount++
    for await (const part of request.model.stream(request, optionsFor(step))) {
      check(step)
      if (part.type === 'tool-call') {
        const { type: _, ...toolCall } = part
        said.toolCalls.push(toolCall)
        progress.produced += part.name
      } else if (part.type === 'flag') raiseFlag(step, part.flag)
      else if (part.type === 'tool-run') {
        // The tool may have placed an order, so this call must never be repeated.
        progress.released = true
        recordRemoteCall(step, slots, part.call, part.result)
      } else if (part.type === 'finish') {
        const { reason, usage, providerData } = part
        Object.assign(said, { finishReason: reason, usage, providerData })
        run.usage.inputTokens += usage?.inputTokens ?? 0
        run.usage.outputTokens += usage?.outputTokens ?? 0
      } else if (part.text && part.type in shown) {
        const { type, text } = part
        said[type] += text
        progress.produced += text
        emit?.({ type: 'model-chunk', channel: type, after: text }, step)
        if (!flows) continue
        if (type === 'text') release('reasoning', endReasoning())
        const behind = release(type, filter(type, text))
        if (behind) await behind
        check(step)
      }
    }
    // A copy, so that a wrap that changes it in place is still checked against what was streamed.
    return { ...said }
  }

  const core = (request: ModelRequest, scope: Step) =>
    andThen(callHooks(scope, 'guardModelCall', request, acceptRequest), (guarded) =>
      perform(enter(scope, 'model', guarded), read),
    )

  function acceptor(): Accept<ModelResponse> {
    discard()
    // Wraps inside a second call have streamed nothing; the one that made the call must append its answer.
    const { released } = progress
    return (response, step) => {
      // A wrap that recovers from a failed attempt may answer afresh, unless the reader has seen part of it.
      if (attempt?.failed) discard()
      return acceptResponse(response, step, released ? '' : fed.text)
    }
  }

  return perform(call, async () => {
    response = await andThen(callHooks(call, 'beforeModel', request, acceptRequest), (prepared) =>
      callOnion(call, 'wrapModelCall', prepared, core, acceptor),
    )
    check(call)
    response = {
      ...response,
      reasoning: shown.reasoning + endReasoning(response.reasoning?.slice(fed.reasoning.length)),
    }
    const rest = await (chains.text ?? chainFor('text')).reduce<string | Promise<string>>(
      (previous, stage) => andThen(previous, (text) => stage(text, { final: !response.toolCalls.length })),
      response.text.slice(fed.text.length),
    )
    check(call)
    end(filters, rest)
    release('reasoning', response.reasoning?.slice(shown.reasoning.length))
    await release('text', rest)
    check(call)
    return recordResponse(call, { ...response, ...shown })
  })
}
