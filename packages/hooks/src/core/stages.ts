import { HookContext } from './context.js'
import { demand } from './hooks.js'
import type { TextFilter } from './middleware.js'
import type { Channel } from './model.js'
import type { Layer } from './plan.js'
import { end, enter, type Step } from './step.js'

/** One link in the chain that text passes on its way out. Only the flush of an `afterModel` is ever async. */
export interface Stage {
  filter: { push: TextFilter['push']; flush(ending: { final: boolean }): string | Promise<string> }
  /** For a layer's own filter: the step that lasts from its making to its flush. */
  step?: Step
}

/** Holds the first half of a surrogate pair until the second arrives. */
export function wholeCharacters(): Stage {
  let half = ''
  const push = (chunk: string) => {
    const text = half ? half + chunk : chunk
    half = text.charCodeAt(text.length - 1) >> 10 === 0xd800 >> 10 ? text.slice(-1) : ''
    return half ? text.slice(0, -1) : text
  }
  return { filter: { push, flush: () => half && '\ufffd' }, step: undefined }
}

export function filterStage(scope: Step, layer: Layer, channel: Channel): Stage {
  const step = enter(scope, 'hook', '', layer, 'filterText', channel)
  step.value = ''
  try {
    return { filter: layer.middleware.filterText?.(new HookContext(step), channel) as TextFilter, step }
  } catch (error) {
    throw end(step, error, true)
  }
}

/** Passes a chunk through a stage or, with `ending`, flushes it. */
export function pass({ filter, step }: Stage, before: string, ending?: { final: boolean }): string {
  if (!step) return (ending ? filter.flush(ending) : filter.push(before)) as string
  try {
    const after = ending ? filter?.flush?.(ending) : filter?.push?.(before)
    demand(typeof after === 'string', step, 'return a string from push and flush')
    if (step.run.emit) {
      step.before += before
      step.value += after
      if (ending && step.value !== step.before) step.outcome ??= 'changed'
      step.run.emit({ type: 'filter-chunk', channel: step.channel as Channel, before, after }, step)
    }
    if (ending) end(step, step.value)
    return after
  } catch (error) {
    throw end(step, error, true)
  }
}
