import { useMemo } from 'react'
import { isNotable, statusOf } from '../recording/outcome'
import { endBy, spansOf } from '../recording/recording'
import type { Span } from '../recording/span'
import { useReplay, useUntil } from '../replay/store'
import { useWords } from '../ui/language'
import { laneStyle } from './lanes'
import { LOOKS } from './status'
import { words } from './words'

const RADIUS = 40
const CORE_RADIUS = 9

function toneOf(span: Span) {
  const { tone } = LOOKS[statusOf(span)]
  return tone === 'neutral' ? 'accent' : tone
}

/**
 * The layers as rings around the model. The ring of the selected step, or else the cursor's, is lit, and a
 * layer that has acted keeps a tint of what it first did. `idle` is the layers to draw before any run.
 */
export function Onion({ idle }: { idle?: readonly string[] }) {
  const t = useWords(words)
  const recording = useReplay((replay) => replay.recording)
  const until = useUntil()
  const span = useReplay(({ recording, cursor, selected, motion }) =>
    selected?.seq === undefined || motion
      ? recording?.steps[cursor]?.span
      : recording?.spans.get(selected.seq),
  )
  const firstDeeds = useMemo(() => {
    const deeds = recording ? spansOf(recording, 'hook').filter(isNotable) : []
    return new Map(deeds.reverse().map((deed) => [deed.start.layer, deed]))
  }, [recording])
  const ids = recording?.layers.map(({ id }) => id) ?? idle ?? []
  const band = (RADIUS - CORE_RADIUS) / Math.max(ids.length, 1)
  const running = span && (span.start.layer ?? span.start.target)
  return (
    <svg className="onion" viewBox="-41 -41 82 82" role="img" aria-label={t.onion(running ?? t.nothing)}>
      {ids.map((id, index) => {
        const deed = firstDeeds.get(id)
        const isLit = id === span?.start.layer
        const done = deed && endBy(deed, until) ? deed : undefined
        const telling = isLit ? span : done
        return (
          <circle
            key={id}
            r={RADIUS - (index + 0.5) * band}
            strokeWidth={band * 0.72}
            style={laneStyle(index, ids.length)}
            data-tone={telling && toneOf(telling)}
            data-lit={isLit}
          />
        )
      })}
      <circle
        className="onion-core"
        r={CORE_RADIUS - 1}
        data-tone={span && span.kind !== 'hook' ? toneOf(span) : undefined}
      />
    </svg>
  )
}
