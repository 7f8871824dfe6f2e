import { memo } from 'react'
import type { Recording } from '../recording/recording'
import { useWords } from '../ui/language'
import type { Layout } from './layout'
import { words } from './words'

/** Deeper lanes are tinted more, like the rings of an onion. */
export const laneStyle = (index: number, count: number) =>
  ({ '--depth': (index + 1) / (count + 1) }) as React.CSSProperties

interface LanesProps {
  lanes: readonly string[]
  laneHeight: number
  labelled: boolean
  recording?: Recording
  layout?: Layout
  captions?: readonly string[]
}

/** The bands behind the timeline, which say why a lane is empty. */
export const Lanes = memo(({ lanes, laneHeight, labelled, recording, layout, captions }: LanesProps) => {
  const t = useWords(words)
  const active = new Set(layout?.marks.map((mark) => mark.span.start.layer))
  const absence = (id: string | undefined, index: number) => {
    if (!recording?.end || !layout) return
    if (id !== undefined && !recording.layers.some((layer) => layer.id === id)) return t.notInRun
    if (index > layout.depth && (id === undefined || recording.end.outcome !== 'passed')) return t.notReached
    return id === undefined || active.has(id) ? undefined : t.noHooks
  }
  return (
    <div className="lanes">
      {[...lanes, undefined].map((id, index) => {
        const reason = absence(id, index)
        return (
          <div
            key={id ?? ''}
            className={id === undefined ? 'lane lane-core' : 'lane'}
            style={{ ...laneStyle(index, lanes.length), minHeight: laneHeight }}
            data-idle={!!reason && reason !== t.noHooks}
          >
            {labelled && <span className="lane-label ellipsis">{id ?? t.model}</span>}
            {!recording && <span className="lane-caption">{captions?.[index] ?? t.core}</span>}
            {reason && (
              <span className="lane-note">
                {!labelled && <span className="visually-hidden">{id ?? t.model}: </span>}
                {reason}
              </span>
            )}
          </div>
        )
      })}
    </div>
  )
})
