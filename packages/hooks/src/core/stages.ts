import { HookContext } from './context.js'
import { demand } from './hooks.js'
import type { TextFilter } from './middleware.js'
import type { Channel } from './model.js'
import type { Hook } from './plan.js'
import type { Step } from './step.js'

const RULE = 'return a string from push and flush'

/** Whether a text ends in the first half of a surrogate pair. */
function isCut(text: string): boolean {
  const last = text.charCodeAt(text.length - 1)
  return last >= 0xd800 && last <= 0xdbff
}

/** A text that has ended. Half a character at its end becomes the replacement character. */
export const mended = (text: string) => (text && isCut(text) ? `${text.slice(0, -1)}\ufffd` : text)

/** Holds the first half of a surrogate pair until the second arrives. */
class WholeCharacters {
  #half = ''

  push(chunk: string): string {
    const text = this.#half ? this.#half + chunk : chunk
    this.#half = isCut(text) ? text.slice(-1) : ''
    return this.#half ? text.slice(0, -1) : text
  }
}

/** One layer's filter, as a step that lasts from its making to its flush. */
export class FilterStage {
  readonly #step: Step
  readonly #channel: Channel
  readonly #filter: TextFilter
  /** How many characters have gone in. */
  #taken = 0
  /** The output so far is this many characters of the input, then `#changed`: most filters change nothing. */
  #unchanged = 0
  #changed: string | undefined

  constructor(scope: Step, hook: Hook, channel: Channel) {
    const step = scope.enter('hook', '', hook, channel)
    this.#step = step
    this.#channel = channel
    try {
      const filter = hook.middleware.filterText?.(new HookContext(step), channel)
      demand(typeof filter?.push === 'function' && typeof filter.flush === 'function', step, RULE)
      this.#filter = filter
    } catch (error) {
      throw step.fail(error)
    }
  }

  push(chunk: string): string {
    const step = this.#step
    // First, so that listeners get a chunk that is refused too: a note's offsets may point into it.
    if (step.span) step.input += chunk
    try {
      return this.#record(chunk, this.#filter.push(chunk))
    } catch (error) {
      throw step.fail(error)
    }
  }

  /** Takes the whole text, whose start it may have had already, and gives its whole output. */
  finish(text: string, ending: { final: boolean }): string {
    const step = this.#step
    if (text.length > this.#taken) this.push(text.slice(this.#taken))
    try {
      this.#record('', this.#filter.flush(ending))
    } catch (error) {
      throw step.fail(error)
    }
    const output = this.#changed === undefined ? text : text.slice(0, this.#unchanged) + this.#changed
    if (step.span && output !== text) step.span.mark('changed')
    step.succeed(output)
    return output
  }

  #record(before: string, after: string): string {
    const step = this.#step
    this.#taken += before.length
    if (after === before && this.#changed === undefined) this.#unchanged = this.#taken
    else {
      demand(typeof after === 'string', step, RULE)
      this.#changed = (this.#changed ?? '') + after
    }
    if (step.span && !step.isOver)
      step.span.emit({ type: 'filter-chunk', channel: this.#channel, before, after })
    return after
  }
}

/** The filters that one text passes, innermost first. They never see half a character, nor does the reader. */
export class FilterChain {
  readonly stages: FilterStage[]
  readonly #entrance = new WholeCharacters()
  readonly #exit = new WholeCharacters()

  constructor(scope: Step, channel: Channel, hooks = scope.run.plan.filterText) {
    this.stages = hooks.map((hook) => new FilterStage(scope, hook, channel))
  }

  push(chunk: string): string {
    const { stages } = this
    let text = this.#entrance.push(chunk)
    for (let index = 0; text && index < stages.length; index++)
      text = (stages[index] as FilterStage).push(text)
    return text && this.#exit.push(text)
  }

  /** Takes the whole of a text that no `afterModel` sees, and gives the whole output. */
  finish(text: string): string {
    return mended(this.stages.reduce((inner, stage) => stage.finish(inner, { final: false }), mended(text)))
  }
}
