import { type Accept, callHook, demand } from './hooks.js'
import type { CallProgress } from './middleware.js'
import type { Channel, ModelResponse, TextPart } from './model.js'
import { holdsStream, type Layer } from './plan.js'
import type { PartHandler } from './run-state.js'
import { filterStage, pass, type Stage, wholeCharacters } from './stages.js'
import { andThen, cancel, check, end, enter, type Step } from './step.js'

/** A response as it grows. */
export type Draft = ModelResponse & { reasoning: string }

export const emptyDraft = (modelId?: string): Draft => ({ text: '', reasoning: '', toolCalls: [], modelId })

/** Checks a response from a hook: it must begin with `kept`, the text that has already gone on. */
export function acceptResponse(response: ModelResponse, step: Step, kept: string): ModelResponse {
  const { text } = response
  demand(typeof text === 'string', step, 'return a response')
  demand(text === kept || text.startsWith(kept), step, 'only add to the text: appendOnly is set')
  return response.toolCalls ? response : { ...response, toolCalls: [] }
}

/** `{ ...object, ...fields }`. V8 in Node 20 is several times slower to spread what a spread made. */
const copyWith = <T extends object>(object: T, fields: Partial<T>): T => Object.assign({}, object, fields)

function push(chain: Stage[], chunk: string): string {
  for (let index = 0; chunk && index < chain.length; index++) chunk = pass(chain[index] as Stage, chunk)
  return chunk
}

/** Gives a stage the last of the text, and returns all that it has left to let out. */
function flush(stage: Stage, chunk: string, final: boolean): string | Promise<string> {
  const text = chunk && pass(stage, chunk)
  return andThen(pass(stage, '', { final }), (rest) => text + rest)
}

/** Carries one model call's output from the core, through the filters and `afterModel`, to the reader. */
export class Answer implements CallProgress {
  released = false
  /** The text that the reader has got. */
  text = ''
  /** The latest attempt. */
  draft = emptyDraft()
  /** The attempt whose output has gone into the chains. */
  streamed = this.draft
  /** Some layer may rewrite or refuse the answer, so none of it may leave before that layer returns. */
  readonly holds: boolean
  readonly #call: Step
  readonly #onPart: PartHandler<TextPart> | undefined
  #reasoning = ''
  #textChain: Stage[] | undefined
  #reasoningChain: Stage[] | undefined
  /** Holds the steps of the filters, so that one `cancel` discards them. */
  #filters: Step | undefined
  #response: ModelResponse = this.draft

  constructor(call: Step, onPart: PartHandler<TextPart> | undefined) {
    this.#call = call
    this.#onPart = onPart
    this.holds = call.run.plan().some(holdsStream)
  }

  get produced(): string {
    const { text, reasoning, toolCalls } = this.draft
    return reasoning + text + toolCalls.map((call) => call.name).join('')
  }

  /** Forgets what the filters hold of an attempt that the reader has seen nothing of. */
  discard(): void {
    if (!this.#filters) return
    cancel(this.#filters)
    this.#filters = this.#textChain = this.#reasoningChain = undefined
    this.streamed = emptyDraft()
  }

  /** Streams a chunk of the model's. May return a promise, if the reader is behind. */
  push(channel: Channel, chunk: string): unknown {
    if (channel === 'reasoning') {
      this.#reasoningChain ??= this.#chain(channel)
      return this.#release(channel, push(this.#reasoningChain, chunk))
    }
    if (this.#reasoningChain) this.#release('reasoning', this.#endReasoning())
    this.#textChain ??= this.#chain(channel)
    return this.#release(channel, push(this.#textChain, chunk))
  }

  /** Takes the onion's response outward: each layer's filter ends, then its `afterModel` runs. */
  async finish(response: ModelResponse): Promise<ModelResponse> {
    check(this.#call)
    const { streamed } = this
    const reasoning =
      this.#reasoning + this.#endReasoning(response.reasoning?.slice(streamed.reasoning.length))
    this.#response = copyWith(response, { reasoning })
    let rest: string | Promise<string> = response.text.slice(streamed.text.length)
    for (const stage of this.#textChain ?? this.#chain('text')) {
      rest = flush(stage, rest, !this.#response.toolCalls.length)
      if (rest instanceof Promise) rest = await rest
    }
    check(this.#call)
    end(this.#filters as Step, rest)
    this.#release('reasoning', this.#response.reasoning?.slice(this.#reasoning.length))
    await this.#release('text', rest)
    return copyWith(this.#response, { text: this.text, reasoning: this.#reasoning })
  }

  #chain(channel: Channel): Stage[] {
    this.#filters ??= enter(this.#call)
    // Filters never see half a character, and the reader never gets one, whatever a filter cuts.
    const chain = [wholeCharacters()]
    for (const layer of [...this.#call.run.plan()].reverse()) {
      if (layer.middleware.filterText) chain.push(filterStage(this.#filters, layer, channel))
      if (layer.middleware.afterModel && channel === 'text') chain.push(this.#afterModel(layer))
    }
    return [...chain, wholeCharacters()]
  }

  /** Lets text through unless the stream is held, and at the end adds what the layer's `afterModel` makes of it. */
  #afterModel(layer: Layer): Stage {
    let text = ''
    const push = (chunk: string) => {
      text += chunk
      return this.holds ? '' : chunk
    }
    const flush = () => {
      const kept = this.holds ? '' : text
      const accept: Accept<ModelResponse> = (changed, step) => acceptResponse(changed, step, kept)
      const response = text === this.#response.text ? this.#response : copyWith(this.#response, { text })
      return andThen(callHook(this.#call, layer, 'afterModel', response, accept), (changed) => {
        this.#response = changed
        return changed.text.slice(kept.length)
      })
    }
    return { filter: { push, flush }, step: undefined }
  }

  #endReasoning(rest = ''): string {
    const chain = this.#reasoningChain ?? (rest ? this.#chain('reasoning') : [])
    this.#reasoningChain = undefined
    return chain.reduce((text, stage) => flush(stage, text, false) as string, rest)
  }

  #release(type: Channel, text: string | undefined): unknown {
    if (!text) return
    this.released = true
    if (type === 'text') this.text += text
    else this.#reasoning += text
    this.#call.run.emit?.({ type: 'answer-chunk', channel: type, after: text }, this.#call)
    return this.#onPart?.({ type, text })
  }
}
