import { HookContext } from './context.js'
import { demand } from './hooks.js'
import type { TextFilter } from './middleware.js'
import type { Channel } from './model.js'
import type { Layer } from './plan.js'
import type { Step } from './step.js'

const RULE = 'return a string from push and flush'

/** Holds the first half of a surrogate pair until the second arrives. */
class WholeCharacters {
  #half = ''

  /** The text so far ends in half a character. */
  get isCut(): boolean {
    return !!this.#half
  }

  push(chunk: string): string {
    const text = this.#half ? this.#half + chunk : chunk
    const last = text.charCodeAt(text.length - 1)
    const isCut = last >= 0xd800 && last <= 0xdbff
    this.#half = isCut ? text.slice(-1) : ''
    return isCut ? text.slice(0, -1) : text
  }

  /** Takes the last of the text. A half that is still alone becomes the replacement character. */
  finish(chunk: string): string {
    const text = chunk && this.push(chunk)
    return this.#half ? `${text}\ufffd` : text
  }
}

/** One layer's filter, as a step that lasts from its making to its flush. */
export class FilterStage {
  readonly layer: Layer
  readonly #step: Step
  readonly #channel: Channel
  readonly #filter: TextFilter
  /** The output so far is this many characters of the input, then `#changed`: most filters change nothing. */
  #unchanged = 0
  #changed: string | undefined
  /** The input so far, kept only for listeners. */
  #heard = ''

  constructor(scope: Step, layer: Layer, channel: Channel) {
    const step = scope.enterHook(layer, 'filterText', '', channel)
    this.layer = layer
    this.#step = step
    this.#channel = channel
    try {
      this.#filter = layer.middleware.filterText?.(new HookContext(step), channel) as TextFilter
      demand(typeof this.#filter?.push === 'function' && typeof this.#filter.flush === 'function', step, RULE)
    } catch (error) {
      throw step.fail(error)
    }
  }

  get hasChanged(): boolean {
    return this.#changed !== undefined
  }

  /** All that the filter has let out, given all that went into it. */
  outputFor(input: string): string {
    return this.#changed === undefined ? input : input.slice(0, this.#unchanged) + this.#changed
  }

  push(chunk: string): string {
    try {
      return this.#record(chunk, this.#filter.push(chunk))
    } catch (error) {
      // Listeners get the chunk that was refused too: a note's offsets may point into it.
      this.#step.input = this.#heard + chunk
      throw this.#step.fail(error)
    }
  }

  /** Takes the last of the text, and returns all that the filter has left to let out. */
  finish(chunk: string, ending: { final: boolean }): string {
    const step = this.#step
    const released = chunk && this.push(chunk)
    try {
      const rest = this.#record('', this.#filter.flush(ending))
      const output = step.span && this.outputFor(this.#heard)
      if (output !== this.#heard) step.span?.mark('changed')
      step.succeed(output)
      return released + rest
    } catch (error) {
      throw step.fail(error)
    }
  }

  #record(before: string, after: string): string {
    if (after === before && this.#changed === undefined) this.#unchanged += before.length
    else {
      demand(typeof after === 'string', this.#step, RULE)
      this.#changed = (this.#changed ?? '') + after
    }
    if (this.#step.span) this.#report(before, after)
    return after
  }

  #report(before: string, after: string): void {
    if (this.#step.isOver) return
    this.#heard += before
    this.#step.input = this.#heard
    this.#step.span?.emit({ type: 'filter-chunk', channel: this.#channel, before, after })
  }
}

/** The filters that one text passes, innermost first. They never see half a character, nor does the reader. */
export class FilterChain {
  readonly entrance = new WholeCharacters()
  readonly stages: FilterStage[]
  readonly exit = new WholeCharacters()

  constructor(scope: Step, channel: Channel, layers = scope.run.plan.filterText) {
    this.stages = layers.map((layer) => new FilterStage(scope, layer, channel))
  }

  push(chunk: string): string {
    const { stages } = this
    let text = this.entrance.push(chunk)
    for (let index = 0; text && index < stages.length; index++)
      text = (stages[index] as FilterStage).push(text)
    return text && this.exit.push(text)
  }

  /** Takes the last of a text that no `afterModel` sees, and returns all that is left to let out. */
  finish(chunk: string): string {
    const last = this.entrance.finish(chunk)
    return this.exit.finish(this.stages.reduce((text, stage) => stage.finish(text, { final: false }), last))
  }
}
