import { callHook, demand, replacing } from './hooks.js'
import { appendixOf } from './json-answer.js'
import type { CallProgress } from './middleware.js'
import type { Channel, ModelResponse, TextPart } from './model.js'
import type { Layer } from './plan.js'
import type { PartHandler } from './run-state.js'
import { FilterChain, type FilterStage } from './stages.js'
import type { Step } from './step.js'

/** A response as it grows. */
export type Draft = ModelResponse & { reasoning: string }

export const emptyDraft = (modelId?: string): Draft => ({ text: '', reasoning: '', toolCalls: [], modelId })

/** Checks a response from a hook: it must begin with `kept`, the text that has already gone on. */
export function checkResponse(response: ModelResponse, step: Step, kept: string): ModelResponse {
  const { text } = response
  demand(typeof text === 'string', step, 'return a response')
  demand(text === kept || text.startsWith(kept), step, 'only add to the text: appendOnly is set')
  return response.toolCalls ? response : { ...response, toolCalls: [] }
}

/** `{ ...object, ...fields }`. V8 in Node 20 is several times slower to spread what a spread made. */
const copyWith = <T extends object>(object: T, fields: Partial<T>): T => Object.assign({}, object, fields)

export interface ModelCallOptions {
  /** Gets the text and reasoning that the filters release. */
  onPart?: PartHandler<TextPart> | undefined
  /** The run may end with this call even if the model calls tools. Layers read it in `ctx.progress`. */
  mayBeLast?: boolean | undefined
}

export interface AnswerOptions extends ModelCallOptions {
  /** Sees the finished response before the reader gets any of it, and may refuse it by throwing. */
  vet?: ((response: ModelResponse) => Promise<void>) | undefined
}

/** Carries one model call's output from the core, through the filters and `afterModel`, to the reader. */
export class Answer implements CallProgress {
  released = false
  /** The text that the reader has got. */
  shown = ''
  /** What layers added to a JSON answer, kept apart from it. */
  appended = ''
  /** The latest attempt, and the arguments of tool calls that it is still writing. */
  draft = emptyDraft()
  unfinishedCalls = ''
  /** The attempt whose output has gone into the filters. */
  streamed = this.draft
  asksForJson = false
  /** The length of the conversation before the first tool that the model ran itself, if it ran any. */
  remoteCallsFrom: number | undefined
  /** None of the answer may leave before all of it has been seen. */
  readonly isHeld: boolean
  readonly #call: Step
  readonly #options: AnswerOptions
  #reasoning = ''
  #textChain: FilterChain | undefined
  #reasoningChain: FilterChain | undefined
  /** Holds the steps of the filters, so that one `cancel` discards them. */
  #filters: Step | undefined

  constructor(call: Step, options: AnswerOptions) {
    this.#call = call
    this.#options = options
    this.isHeld = call.run.plan.holdsStream || !!options.vet
  }

  get text(): string {
    return this.draft.text
  }

  get mayBeLast(): boolean {
    return !!this.#options.mayBeLast
  }

  get produced(): string {
    const { text, reasoning, toolCalls } = this.draft
    return reasoning + text + this.unfinishedCalls + toolCalls.map((call) => call.name).join('')
  }

  /** Forgets what the filters hold of an attempt that the reader has seen nothing of. */
  discard(): void {
    if (!this.#filters) return
    this.#filters.cancel()
    this.#filters = this.#textChain = this.#reasoningChain = undefined
    this.streamed = emptyDraft()
  }

  /** Streams a chunk of the model's. May return a promise, if the reader is behind. */
  push(channel: Channel, chunk: string): unknown {
    if (channel === 'reasoning') {
      this.#reasoningChain ??= this.#newChain(channel)
      return this.#release(channel, this.#reasoningChain.push(chunk))
    }
    if (this.#reasoningChain) this.#release('reasoning', this.#endReasoning())
    this.#textChain ??= this.#newChain(channel)
    return this.#release(channel, this.#textChain.push(chunk))
  }

  /** Takes the onion's response outward: each layer's filter ends, then its `afterModel` runs. */
  async finish(wrapped: ModelResponse): Promise<ModelResponse> {
    const call = this.#call
    const { streamed } = this
    call.throwIfOver()
    const reasoning =
      this.#reasoning + this.#endReasoning(wrapped.reasoning?.slice(streamed.reasoning.length))
    let response = this.#setAppendixApart(this.draft.text, copyWith(wrapped, { reasoning }))

    const chain = this.#textChain ?? this.#newChain('text')
    const unstreamed = response.text === streamed.text ? '' : response.text.slice(streamed.text.length)
    /** The text that has still to pass the layers further out. `response.text` is all of it, as it stands here. */
    let rest = chain.entrance.finish(unstreamed)
    if (chain.entrance.isCut) response = copyWith(response, { text: `${response.text.slice(0, -1)}\ufffd` })
    let passedFilters = 0
    /** What an `afterModel` may not change, since the reader may have got it. */
    let kept = ''
    const accept = replacing<ModelResponse>((changed, step) => checkResponse(changed, step, kept))
    for (const layer of call.run.plan.textLayers) {
      if (layer.middleware.filterText) {
        const stage = chain.stages[passedFilters++] as FilterStage
        rest = stage.finish(rest, { final: !response.toolCalls.length })
        if (stage.hasChanged) response = copyWith(response, { text: stage.outputFor(response.text) })
      }
      if (!layer.middleware.afterModel) continue
      const before = response.text
      if (!this.isHeld) kept = before
      const returned = callHook(call, layer, 'afterModel', response, accept)
      response = this.#setAppendixApart(
        before,
        returned instanceof Promise ? await returned : returned,
        layer,
      )
      if (this.isHeld) rest = response.text
      else if (response.text.length > kept.length) rest += response.text.slice(kept.length)
    }
    rest = chain.exit.finish(rest)
    call.throwIfOver()
    this.#filters?.succeed()

    if (this.#options.vet) await this.#options.vet(copyWith(response, { text: rest }))
    call.throwIfOver()
    this.#release('reasoning', response.reasoning?.slice(this.#reasoning.length))
    const behind = this.#release('text', rest)
    if (behind) await behind
    const finished = copyWith(response, { text: this.shown, reasoning: this.#reasoning })
    if (this.appended) finished.appended = this.appended
    return finished
  }

  /**
   * Moves what `layer` added to a JSON answer out of the text. It passes the filters further out, as it would
   * have done in the text. With no `layer`, it came out of the onion, and passes them all.
   */
  #setAppendixApart(before: string, response: ModelResponse, layer?: Layer): ModelResponse {
    const added = appendixOf(before, response.text, this)
    if (!added && !response.appended) return response
    const outer = this.#call.run.plan.filterText.filter(({ index }) => !layer || index < layer.index)
    const appendix = this.#newChain('text', outer).finish(joinParagraphs([response.appended, added.trim()]))
    // A layer cannot see what was set apart before it, such as its own twin's disclaimer on the server.
    if (!this.appended.includes(appendix)) this.appended = joinParagraphs([this.appended, appendix])
    return copyWith(response, { text: added ? before : response.text, appended: undefined })
  }

  #newChain(channel: Channel, layers?: readonly Layer[]): FilterChain {
    this.#filters ??= this.#call.enter()
    return new FilterChain(this.#filters, channel, layers)
  }

  #endReasoning(rest = ''): string {
    const chain = this.#reasoningChain ?? (rest ? this.#newChain('reasoning') : undefined)
    this.#reasoningChain = undefined
    return chain?.finish(rest) ?? ''
  }

  #release(type: Channel, text: string | undefined): unknown {
    if (!text) return
    this.released = true
    if (type === 'text') this.shown += text
    else this.#reasoning += text
    this.#call.span?.emit({ type: 'answer-chunk', channel: type, after: text })
    return this.#options.onPart?.({ type, text })
  }
}

export const joinParagraphs = (texts: readonly (string | undefined)[]) => texts.filter(Boolean).join('\n\n')
