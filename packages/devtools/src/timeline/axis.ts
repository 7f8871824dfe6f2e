import { isNotable } from '../recording/outcome'
import type { Step } from '../recording/recording'
import type { Axis } from '../replay/store'

/** The room at each end, for half a word. */
export const MARGIN = 26
/** The room between two words in a lane. */
export const WORD_GAP = 56
/** A run's first step has no mark, and needs no margin. */
const FIRST_COLUMN = 10
const MARK_GAP = 17
const UNIT = { min: 5, scrolling: 16, max: WORD_GAP }
/** A run that needs more than this is drawn a screenful at a time. */
export const WHOLE_WIDTH = 2000

/** Gives each step a column `unit` wide, and more where a bar needs room for its label or marks would touch. */
function placeSteps(steps: readonly Step[], unit: number): number[] {
  const barWidth = Math.min(96, 52 + 2 * unit)
  const lastWordInLane = new Map<string | undefined, number>()
  const lastInLane = new Map<string | undefined, number>()
  const barStarts = new Map<unknown, number>()
  let x = FIRST_COLUMN - unit
  return steps.map(({ kind, span }) => {
    if (kind === 'chunk') x += Math.max(1, barWidth / ((span?.chunks.length ?? 0) + 1))
    else if (kind === 'return') x = Math.max(x + 2, (barStarts.get(span) ?? x) + barWidth)
    else if (span?.kind === 'hook') {
      x = Math.max(x + unit, (lastInLane.get(span.start.layer) ?? -Infinity) + MARK_GAP)
      if (kind !== 'enter' && isNotable(span)) {
        x = Math.max(x, MARGIN, (lastWordInLane.get(span.start.layer) ?? -Infinity) + WORD_GAP)
        lastWordInLane.set(span.start.layer, x)
      }
      lastInLane.set(span.start.layer, x)
    } else x += unit
    if (kind === 'call') barStarts.set(span, x)
    return x
  })
}

/** The x of each step. At a zoom of 1 the run fills `width`, unless its steps need more. */
export function positionsOf(steps: readonly Step[], axis: Axis, width: number, zoom: number): number[] {
  const room = width - MARGIN
  if (axis === 'time') {
    const origin = steps[0]?.event.time ?? 0
    const duration = (steps.at(-1)?.event.time ?? 0) - origin || 1
    return steps.map(({ event }) => MARGIN + ((event.time - origin) / duration) * (room - MARGIN) * zoom)
  }
  let fitted = placeSteps(steps, UNIT.min)
  // Squeezing a run that is far too long to fit would only make it harder to read.
  if ((fitted.at(-1) ?? 0) > Math.max(room, WHOLE_WIDTH)) fitted = placeSteps(steps, UNIT.scrolling)
  for (let unit = UNIT.min + 0.5; unit <= UNIT.max; unit += 0.5) {
    const wider = placeSteps(steps, unit)
    if ((wider.at(-1) ?? 0) > room) break
    fitted = wider
  }
  return fitted.map((x) => FIRST_COLUMN + (x - FIRST_COLUMN) * zoom)
}

/** Round times to label between two x, on a time axis of `pixelsPerMs`. None is finer than a clock's tick. */
export function ticksBetween(from: number, to: number, pixelsPerMs: number): { x: number; label: string }[] {
  const wanted = Math.max(0.1, 80 / pixelsPerMs)
  const power = 10 ** Math.floor(Math.log10(wanted))
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= wanted) ?? 10)
  const first = Math.max(0, Math.ceil((from - MARGIN) / pixelsPerMs / gap))
  const count = Math.floor((to - MARGIN) / pixelsPerMs / gap) - first + 1
  return Array.from({ length: Math.max(0, count) }, (_, index) => {
    const ms = Number(((first + index) * gap).toFixed(1))
    return { x: MARGIN + ms * pixelsPerMs, label: gap < 100 ? `${ms} ms` : `${ms / 1000} s` }
  })
}
