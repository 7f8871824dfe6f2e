import { isNotable } from '../recording/outcome'
import type { Step } from '../recording/recording'
import type { Replay } from './store'

/** A new run is revealed within about this many steps' time, however long it is. */
const REVEAL_STEPS = 80

function dwellOn({ kind, span }: Step): number {
  if (kind === 'chunk') return 14
  return span && kind !== 'enter' && kind !== 'call' && isNotable(span) ? 150 : 45
}

/** How long the cursor rests on a step before the next, in milliseconds. Playing on the time axis is real time. */
function restAt(index: number, { recording, motion, axis, speed }: Replay): number {
  const { steps = [] } = recording ?? {}
  const [step, next] = [steps[index], steps[index + 1]]
  if (!step || !next) return Infinity
  if (motion === 'revealing') return (dwellOn(step) * Math.min(1, REVEAL_STEPS / steps.length)) / speed
  return (axis === 'time' ? next.event.time - step.event.time : dwellOn(step) * 8) / speed
}

/** Moves the cursor on by `elapsed` milliseconds. `spare` is what is left, to add to the next frame's. */
export function advance(replay: Replay, elapsed: number): { cursor: number; spare: number } {
  let { cursor } = replay
  let spare = elapsed
  for (let rest = restAt(cursor, replay); rest <= spare; rest = restAt(++cursor, replay)) spare -= rest
  return { cursor, spare: restAt(cursor, replay) === Infinity ? 0 : spare }
}
