import { memo } from 'react'
import type { Recording } from '../recording/recording'
import type { Axis } from '../replay/store'
import { useWords } from '../ui/language'
import { MARGIN, ticksBetween } from './axis'
import type { Layout } from './layout'
import { words } from './words'

interface RulerProps {
  recording: Recording
  layout: Layout
  axis: Axis
  from: number
  to: number
}

/** Above the lanes: the run's model and tool calls, or on the time axis its clock. */
export const Ruler = memo(({ recording: { steps }, layout, axis, from, to }: RulerProps) => {
  const t = useWords(words)
  if (axis === 'time') {
    const duration = (steps.at(-1)?.event.time ?? 0) - (steps[0]?.event.time ?? 0)
    const pixelsPerMs = ((layout.positions.at(-1) ?? 0) - MARGIN) / duration
    const ticks = pixelsPerMs > 0 ? ticksBetween(from, Math.min(to, layout.width - MARGIN), pixelsPerMs) : []
    return ticks.map(({ x, label }) => (
      <span key={label} className="tick" style={{ left: x }}>
        {label}
      </span>
    ))
  }
  return layout.phases
    .filter(({ x, width }) => x <= to && x + width >= from)
    .map(({ x, width, kind, count }) => (
      <span key={x} className="phase ellipsis" style={{ left: x, width }}>
        {width > 40 && (kind === 'model-call' ? t.modelCall(count) : t.toolCalls(count))}
      </span>
    ))
})
