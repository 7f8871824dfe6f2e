import { hookError } from './errors.js'
import { FilterChain } from './filter-chain.js'
import { badReturn, callHook } from './hooks.js'
import type { CallProgress } from './middleware.js'
import type { Channel, ModelResponse, TextPart } from './model.js'
import type { PartHandler } from './run-state.js'
import { abortError, type Step } from './step.js'

/** Checks a response from a hook: it must begin with `kept`, the text that has already gone on. */
export function acceptResponse(response: ModelResponse, step: Step, kept: string): ModelResponse {
  if (typeof response.text !== 'string') throw badReturn(step, 'a response with text')
  if (response.text !== kept && !response.text.startsWith(kept)) {
    throw hookError(step.layer?.middleware.name, `${step.hook} changed the text, but appendOnly is set.`)
  }
  return response.toolCalls ? response : { ...response, toolCalls: [] }
}

/** Carries one model call's output from the core, through the filters and `afterModel`, to the reader. */
export class Answer implements CallProgress {
  released = false
  /** The latest attempt's response, as it grows. */
  draft: ModelResponse = { text: '', toolCalls: [] }
  /** The attempt whose output has gone into the filters. */
  streamed: ModelResponse | undefined
  readonly #call: Step
  readonly #onPart: PartHandler<TextPart> | undefined
  readonly #shown = { text: '', reasoning: '' }
  #text: FilterChain | undefined
  #reasoning: FilterChain | undefined

  constructor(call: Step, onPart: PartHandler<TextPart> | undefined) {
    this.#call = call
    this.#onPart = onPart
  }

  get produced(): string {
    const { text, reasoning = '', toolCalls } = this.draft
    return reasoning + text + toolCalls.map((call) => call.name).join('')
  }

  /** Forgets the latest attempt and what the filters hold of it, unless the reader has seen some. */
  discard(): void {
    if (this.released || !this.streamed) return
    for (const chain of [this.#text, this.#reasoning]) chain?.scope.fail(abortError(), true)
    this.#text = this.#reasoning = this.streamed = undefined
  }

  /** Streams a chunk of the model's. May return a promise, if the reader is behind. */
  push(channel: Channel, chunk: string): unknown {
    if (channel === 'reasoning') {
      this.#reasoning ??= new FilterChain(this.#call, channel)
      return this.#release(channel, this.#reasoning.push(chunk))
    }
    if (this.#reasoning) {
      this.#release('reasoning', this.#reasoning.end(''))
      this.#reasoning = undefined
    }
    this.#text ??= new FilterChain(this.#call, channel)
    return this.#release(channel, this.#text.push(chunk))
  }

  /** Takes the onion's response outward: each layer's filter ends, then its `afterModel` runs. */
  async finish(response: ModelResponse): Promise<ModelResponse> {
    const call = this.#call
    const shown = this.#shown
    const { holds } = call.run.plan
    if (response.reasoning) {
      const rest = response.reasoning.slice(this.streamed?.reasoning?.length)
      if (rest) this.#reasoning ??= new FilterChain(call, 'reasoning')
      response = { ...response, reasoning: shown.reasoning + (this.#reasoning?.end(rest) ?? '') }
    }
    const chain = this.#text ?? new FilterChain(call, 'text')
    // `rest` is the end of the text that the next layer has not seen yet.
    let rest = chain.entry.end(response.text.slice(this.streamed?.text.length))
    for (const stage of chain.stages) {
      rest = stage.end(rest, !response.toolCalls.length)
      if (!stage.layer.middleware.afterModel) continue
      const { text } = stage
      const result = callHook(
        call,
        stage.layer,
        'afterModel',
        text === response.text ? response : { ...response, text },
        (changed, step) => acceptResponse(changed, step, holds ? '' : text),
      )
      response = result instanceof Promise ? await result : result
      if (response.text !== text) rest = response.text.slice(text.length - rest.length)
    }
    chain.scope.end(rest)
    call.check()
    this.#release('reasoning', response.reasoning?.slice(shown.reasoning.length) ?? '')
    const behind = this.#release('text', chain.exit.end(rest))
    if (behind) await behind
    return shown.text === response.text ? response : { ...response, text: shown.text }
  }

  #release(type: Channel, text: string): unknown {
    if (!text) return
    const call = this.#call
    const { run } = call
    this.released = true
    if (type === 'text') {
      this.#shown.text += text
      run.text += text
    } else this.#shown.reasoning += text
    if (run.observed) run.emit({ type: 'answer-chunk', channel: type, after: text }, call, call)
    return this.#onPart?.({ type, text })
  }
}
