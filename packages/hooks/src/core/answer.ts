import type { Awaitable } from './async.js'
import { raiseFlag } from './context.js'
import { callHook, demand, replacing } from './hooks.js'
import { appendixOf, joinParagraphs } from './json-answer.js'
import type { ToolCall } from './messages.js'
import type { CallProgress } from './middleware.js'
import type { Channel, ModelResponse, TextPart } from './model.js'
import type { Hook } from './plan.js'
import type { PartHandler } from './run-state.js'
import { FilterChain, type FilterStage, mended } from './stages.js'
import type { Step } from './step.js'

/** What one attempt has produced so far. */
export const emptyDraft = () => ({
  text: '',
  reasoning: '',
  toolCalls: [] as ToolCall[],
  /** The arguments of tool calls that the model is still writing. */
  unfinishedCalls: '',
})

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
  /** What the reader has got. */
  readonly shown = { text: '', reasoning: '' }
  /** What layers added to a JSON answer, kept apart from it. */
  appended = ''
  /** The latest attempt. */
  draft = emptyDraft()
  /** The attempt whose output has gone into the filters. */
  streamed = this.draft
  asksForJson = false
  /** The length of the conversation before the first tool that the model ran itself, if it ran any. */
  remoteCallsFrom: number | undefined
  /** None of the answer may leave before all of it has been seen. */
  readonly isHeld: boolean
  readonly #call: Step
  readonly #options: AnswerOptions
  #textChain: FilterChain | undefined
  /** The reasoning since the last text: its filters, what went into them, and what the reader had got before. */
  #thought: { chain: FilterChain; input: string; before: string } | undefined
  /** Holds the steps of the filters, so that one `cancel` discards them. */
  #filters: Step | undefined

  constructor(call: Step, options: AnswerOptions) {
    this.#call = call
    this.#options = options
    const { holdsStream, retries } = call.run.plan
    this.isHeld = holdsStream || !!options.vet || (retries && !options.onPart)
  }

  get text(): string {
    return this.draft.text
  }

  get mayBeLast(): boolean {
    return !!this.#options.mayBeLast
  }

  get produced(): string {
    const { text, reasoning, toolCalls, unfinishedCalls } = this.draft
    return reasoning + text + unfinishedCalls + toolCalls.map((call) => call.name).join('')
  }

  /** Forgets what the filters hold of an attempt that the reader has seen nothing of. */
  discard(): void {
    if (!this.#filters) return
    this.#filters.cancel()
    this.#filters = this.#textChain = this.#thought = undefined
    this.streamed = emptyDraft()
  }

  /** Streams a chunk of the model's. May return a promise, if the reader is behind. */
  push(channel: Channel, chunk: string): unknown {
    if (channel === 'reasoning') return this.#release(channel, this.#think(chunk).push(chunk))
    if (this.#thought) this.#releaseRest('reasoning', this.#endThought())
    this.#textChain ??= this.#newChain(channel)
    return this.#release(channel, this.#textChain.push(chunk))
  }

  /** Takes the onion's response outward: each layer's filter ends, then its `afterModel` runs. */
  async finish(fromOnion: Awaitable<ModelResponse>): Promise<ModelResponse> {
    const wrapped = await fromOnion
    const call = this.#call
    call.throwIfOver()
    if (wrapped.finishReason === 'length' || wrapped.finishReason === 'content-filter')
      raiseFlag(call, 'answer_incomplete')
    const unstreamed = wrapped.reasoning?.slice(this.streamed.reasoning.length)
    if (unstreamed) this.#think(unstreamed)
    const thought = this.#endThought()
    let response = this.#setAppendixApart(this.draft.text, wrapped)
    // Always a copy: a layer that caches responses may still hold this one.
    response = { ...response, text: mended(response.text), reasoning: thought }

    const { stages } = this.#textChain ?? this.#newChain('text')
    let passedFilters = 0
    let before = ''
    // What an `afterModel` was given may have reached the reader, unless the answer is held.
    const accept = replacing<ModelResponse>((changed, step) =>
      checkResponse(changed, step, this.isHeld ? '' : before),
    )
    const { textHooks } = call.run.plan
    // Not `for…of`, whose iterator V8 cannot optimise away in an async function.
    for (let index = 0; index < textHooks.length; index++) {
      const hook = textHooks[index] as Hook
      before = response.text
      if (hook.name === 'filterText') {
        const stage = stages[passedFilters++] as FilterStage
        const text = stage.finish(before, { final: !response.toolCalls.length })
        if (text !== before) response = copyWith(response, { text })
      } else {
        const returned = callHook(call, hook, response, accept)
        const changed = returned instanceof Promise ? await returned : returned
        response = this.#setAppendixApart(before, changed, hook)
      }
    }
    call.throwIfOver()
    this.#filters?.succeed()

    const text = mended(response.text)
    if (this.#options.vet) await this.#options.vet(copyWith(response, { text }))
    call.throwIfOver()
    this.#releaseRest('reasoning', response.reasoning)
    const behind = this.#releaseRest('text', text)
    if (behind) await behind
    const { reasoning } = this.shown
    const isAsShown = text === response.text && reasoning === response.reasoning && !this.appended
    return isAsShown
      ? response
      : copyWith(response, { text, reasoning, appended: this.appended || undefined })
  }

  /**
   * Moves what `layer` added to a JSON answer out of the text. It passes the filters further out, as it would
   * have done in the text. With no `layer`, it came out of the onion, and passes them all.
   */
  #setAppendixApart(before: string, response: ModelResponse, layer?: Hook): ModelResponse {
    const added = appendixOf(before, response.text, this)
    if (!added && !response.appended) return response
    const outer = this.#call.run.plan.filterText.filter(({ index }) => !layer || index < layer.index)
    const appendix = this.#newChain('text', outer).finish(joinParagraphs([response.appended, added.trim()]))
    // A layer cannot see what was set apart before it, such as its own twin's disclaimer on the server.
    if (!this.appended.includes(appendix)) this.appended = joinParagraphs([this.appended, appendix])
    return copyWith(response, { text: added ? before : response.text, appended: undefined })
  }

  #newChain(channel: Channel, hooks?: Hook[]): FilterChain {
    this.#filters ??= this.#call.enter()
    return new FilterChain(this.#filters, channel, hooks)
  }

  /** Adds to the reasoning, and gives its filters. */
  #think(chunk: string): FilterChain {
    this.#thought ??= { chain: this.#newChain('reasoning'), input: '', before: this.shown.reasoning }
    this.#thought.input += chunk
    return this.#thought.chain
  }

  /** Gives all the reasoning so far, as its filters leave it. */
  #endThought(): string {
    const thought = this.#thought
    this.#thought = undefined
    return thought ? thought.before + thought.chain.finish(thought.input) : this.shown.reasoning
  }

  #releaseRest(type: Channel, whole: string | undefined): unknown {
    return this.#release(type, whole?.slice(this.shown[type].length))
  }

  #release(type: Channel, text: string | undefined): unknown {
    if (!text) return
    this.released = true
    if (type === 'text') this.shown.text += text
    else this.shown.reasoning += text
    this.#call.span?.emit({ type: 'answer-chunk', channel: type, after: text })
    return this.#options.onPart?.({ type, text })
  }
}
