import { HookContext } from './context.js'
import { demand } from './hooks.js'
import type { TextFilter } from './middleware.js'
import type { Channel } from './model.js'
import type { Layer } from './plan.js'
import { end, enter, type Step } from './step.js'

/** One link in the chain that text passes on its way out. With `ending`, the chunk is the last. */
export type Stage<Out = string> = (chunk: string, ending?: { final: boolean }) => Out

/** Holds the first half of a surrogate pair until the second arrives. */
export function wholeCharacters(): Stage {
  let half = ''
  return (chunk, ending) => {
    const text = half + chunk
    half = ''
    if (text.charCodeAt(text.length - 1) >> 10 !== 0xd800 >> 10) return text
    half = text.slice(-1)
    return text.slice(0, -1) + (ending ? '\ufffd' : '')
  }
}

/** A fresh filter from a layer's `filterText`. It is one step, from its making to its flush. */
export function filterStage(scope: Step, layer: Layer, channel: Channel): Stage {
  const step = enter(scope, 'hook', '', layer, 'filterText', channel)
  const { emit } = step.run
  let filter: TextFilter | undefined
  let released = ''

  function pass(before: string, ending?: { final: boolean }): string {
    try {
      filter ??= layer.middleware.filterText?.(new HookContext(step), channel)
      if (emit) step.before += before
      const after = ending ? filter?.flush?.(ending) : filter?.push?.(before)
      demand(typeof after === 'string', step, 'return a string from push and flush')
      if (emit) {
        released += after
        emit({ type: 'filter-chunk', layer: layer.id, channel, before, after }, step)
      }
      return after
    } catch (error) {
      throw end(step, error, true)
    }
  }

  return (chunk, ending) => {
    let text = chunk && pass(chunk)
    if (!ending) return text
    text += pass('', ending)
    if (released !== step.before) step.outcome ??= 'changed'
    end(step, released)
    return text
  }
}
