import type { Recording } from '@stockpilot/devtools/recording'
import type { SourceProblem } from '../../shared/runner/protocol'
import type { StackLayer } from '../../shared/stack/store'

/** The first error that one of `layers` threw in a run, other than a refusal. */
export function thrownIn({ trace }: Recording, layers: readonly StackLayer[]) {
  const event = trace.events.find(
    ({ type, layer, outcome, propagated }) =>
      layers.some(({ id }) => id === layer) &&
      (type === 'listener-error' || (outcome === 'failed' && !propagated)),
  )
  if (!event?.layer || !event.error) return
  const problem: SourceProblem = {
    ...event.error,
    code: undefined,
    message: event.error.message ?? event.error.name,
  }
  return { layer: event.layer, problem }
}
