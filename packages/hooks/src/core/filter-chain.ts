import { HookContext } from './context.js'
import { badReturn } from './hooks.js'
import type { TextFilter } from './middleware.js'
import type { Channel } from './model.js'
import type { Layer } from './plan.js'
import type { Step } from './step.js'

/** Holds the first half of a surrogate pair until the second arrives. */
class WholeCharacters {
  #half = ''

  push(chunk: string): string {
    const text = this.#half ? this.#half + chunk : chunk
    const splits = (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800
    this.#half = splits ? text.slice(-1) : ''
    return splits ? text.slice(0, -1) : text
  }

  end(chunk: string): string {
    return (chunk && this.push(chunk)) + (this.#half && '\ufffd')
  }
}

/** One layer's place in the chain. */
export class Stage {
  /** All that this stage has let out. Kept only if its `afterModel` or a listener will want it. */
  text = ''
  readonly #keeps: boolean
  readonly #step: Step | undefined
  readonly #filter: TextFilter | undefined

  constructor(
    call: Step,
    readonly layer: Layer,
    channel: Channel,
  ) {
    const { middleware } = layer
    this.#keeps = call.run.observed || !!middleware.afterModel
    if (!middleware.filterText) return
    const step = call.enter('hook', '', layer, 'filterText', channel)
    this.#step = step
    try {
      this.#filter = middleware.filterText(new HookContext(step, layer), channel)
      if (!this.#filter?.push || !this.#filter.flush) throw badReturn(step, '{ push, flush }')
    } catch (error) {
      step.fail(error)
      throw error
    }
  }

  /** Passes a chunk through the filter or, given `ending`, flushes it. */
  pass(chunk: string, ending?: { final: boolean }): string {
    const step = this.#step
    let text = chunk
    if (step) {
      const filter = this.#filter as TextFilter
      const { run } = step
      if (run.observed) step.before += chunk
      try {
        text = ending ? filter.flush(ending) : filter.push(chunk)
        if (typeof text !== 'string') throw badReturn(step, 'a string from push and flush')
      } catch (error) {
        step.fail(error)
        throw error
      }
      if (run.observed) {
        const channel = step.channel as Channel
        run.emit(
          { type: 'filter-chunk', layer: this.layer.id, channel, before: chunk, after: text },
          step,
          step,
        )
      }
    }
    if (this.#keeps) this.text += text
    return text
  }

  /** Takes the last of the text, and returns all that is left to let out. */
  end(chunk: string, final: boolean): string {
    const rest = (chunk && this.pass(chunk)) + this.pass('', { final })
    const step = this.#step
    if (step?.run.observed && step.before !== this.text) step.outcome ??= 'changed'
    step?.end(this.text)
    return rest
  }
}

/** The filters of every layer over one stream of text, innermost first. */
export class FilterChain {
  readonly stages: Stage[]
  /** Filters never see half a character, and the reader never gets one, whatever a filter cuts. */
  readonly entry = new WholeCharacters()
  readonly exit = new WholeCharacters()
  readonly scope: Step

  constructor(call: Step, channel: Channel) {
    this.scope = call.enter('scope')
    this.stages = call.run.plan.outward.map((layer) => new Stage(this.scope, layer, channel))
  }

  push(chunk: string): string {
    let text = this.entry.push(chunk)
    const { stages } = this
    for (let index = 0; text && index < stages.length; index++) text = (stages[index] as Stage).pass(text)
    return text && this.exit.push(text)
  }

  /** Ends the stream with no `afterModel` between the filters, and returns all that is left to release. */
  end(chunk: string): string {
    const rest = this.stages.reduce((text, stage) => stage.end(text, false), this.entry.end(chunk))
    return this.scope.end(this.exit.end(rest))
  }
}
