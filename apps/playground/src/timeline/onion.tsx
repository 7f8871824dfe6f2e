import { useWords } from '../i18n/language'
import { statusOf } from '../recording/outcome'
import { useReplay } from '../replay/store'
import { laneStyle } from './lanes'
import { LOOKS } from './status'
import { words } from './words'

const RADIUS = 40
const CORE_RADIUS = 9

/** The layers as rings around the model. The ring of the selected step, or else the cursor's, is lit. */
export function Onion({ idle }: { /** The layers to draw before any run. */ idle?: readonly string[] }) {
  const t = useWords(words)
  const recording = useReplay((replay) => replay.recording)
  const span = useReplay(({ recording, cursor, selected, motion }) =>
    selected?.seq === undefined || motion
      ? recording?.steps[cursor]?.span
      : recording?.spans.get(selected.seq),
  )
  const ids = recording?.layers.map(({ id }) => id) ?? idle ?? []
  const band = (RADIUS - CORE_RADIUS) / Math.max(ids.length, 1)
  const running = span && (span.start.layer ?? span.start.target)
  const tone = span && LOOKS[statusOf(span)].tone
  const lit = (isLit: boolean) => (isLit ? { 'data-tone': tone === 'neutral' ? 'accent' : tone } : {})
  return (
    <svg className="onion" viewBox="-41 -41 82 82" role="img" aria-label={t.onion(running ?? t.nothing)}>
      {ids.map((id, index) => (
        <circle
          key={id}
          r={RADIUS - (index + 0.5) * band}
          strokeWidth={band * 0.72}
          style={laneStyle(index, ids.length)}
          {...lit(id === span?.start.layer)}
        />
      ))}
      <circle className="onion-core" r={CORE_RADIUS - 1} {...lit(!!span && span.kind !== 'hook')} />
    </svg>
  )
}
