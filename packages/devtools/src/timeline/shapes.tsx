import { ChevronDown, Sparkles, Wrench } from 'lucide-react'
import { memo, useMemo } from 'react'
import { titleOf } from '../notes/explain'
import { durationOf } from '../recording/duration'
import { statusOf } from '../recording/outcome'
import { isFilter } from '../recording/recording'
import type { Span } from '../recording/span'
import { selectSpan, useReplay, useReplayStore } from '../replay/store'
import { useWords } from '../ui/language'
import type { Layout, Mark, Stretch } from './layout'
import { LOOKS, useLook } from './status'
import { visibleShapes } from './visible'
import { words } from './words'

/** The width that a bar needs for each. In less, "23 ms" would be cut down to "2". */
const BAR_ROOM = { icon: 14, text: 58 }

/** What makes a shape a button that selects its span. The arrow keys reach it, so Tab passes it by. */
function useSelecting(span: Span, name: string) {
  const store = useReplayStore()
  const isSelected = useReplay((replay) => replay.selected?.seq === span.start.seq)
  return { tabIndex: -1, title: name, 'aria-pressed': isSelected, onClick: () => selectSpan(store, span) }
}

const HookMark = memo(({ mark, worded }: { mark: Mark; worded: boolean }) => {
  const t = useWords(words)
  const { span, step, x, y, notable } = mark
  const look = useLook(span)
  const {
    icon: Icon,
    tone,
    word,
  } = step.kind === 'enter' ? { icon: ChevronDown, tone: 'neutral', word: t.entered } : look
  const title = titleOf(span)
  return (
    <li className="mark" style={{ left: x, top: y }} data-tone={tone}>
      <button type="button" data-notable={notable} {...useSelecting(span, `${title}: ${word}`)}>
        <Icon aria-hidden />
        <span className="visually-hidden">{title}: </span>
        <span className={worded ? 'mark-word' : 'visually-hidden'}>{word}</span>
      </button>
    </li>
  )
})

const CoreBar = memo(({ bar: { span, x, y, width } }: { bar: Stretch }) => {
  const t = useWords(words)
  const { target = '' } = span.start
  const status = statusOf(span)
  const isModel = span.kind === 'model'
  const broke = status === 'failed' || status === 'cancelled'
  const Icon = broke ? LOOKS[status].icon : isModel ? Sparkles : Wrench
  const ownStatus = status === 'failed' ? span.end?.error?.status : undefined
  const text = isModel ? (ownStatus ?? durationOf(span)) : target
  const hasText = width > BAR_ROOM.text
  const name = `${isModel ? `${t.model} ` : ''}${target}: ${t.statuses[status]}`
  return (
    <li
      className="bar"
      style={{ left: x, top: y, width }}
      data-tone={broke ? LOOKS[status].tone : isModel ? 'accent' : 'success'}
    >
      <button type="button" {...useSelecting(span, name)}>
        <span className="visually-hidden">{name} </span>
        {(isModel || broke) && width > BAR_ROOM.icon && <Icon aria-hidden />}
        {hasText && <span className="ellipsis">{text}</span>}
      </button>
      {isModel && hasText && (
        <span className="bar-caption ellipsis" aria-hidden>
          {target}
        </span>
      )}
    </li>
  )
})

/** Draws the part of a layout between two x. It knows nothing of the cursor, so scrubbing does not redraw it. */
export const Shapes = memo(({ layout, from, to }: { layout: Layout; from: number; to: number }) => {
  const t = useWords(words)
  const { marks, worded, bands, bars, path } = useMemo(
    () => visibleShapes(layout, from, to),
    [layout, from, to],
  )
  const items = [
    ...marks.map((mark) => ({ seq: mark.step.event.seq, mark, bar: undefined })),
    ...bars.map((bar) => ({ seq: bar.span.start.seq, mark: undefined, bar })),
  ].sort((a, b) => a.seq - b.seq)
  const filters = bands.filter(({ span }) => isFilter(span))
  const wraps = bands.filter(({ span }) => !isFilter(span))
  const bandPath = (stretches: Stretch[]) =>
    stretches
      .map(({ x, y, width }) => `M${Math.max(x, from) - from} ${y}H${Math.min(x + width, to) - from}`)
      .join('')
  const tethers = marks.map(({ x, y, tether }) => (tether ? `M${x - from} ${y}V${tether}` : '')).join('')
  return (
    <>
      <svg
        className="timeline-lines"
        style={{ left: from }}
        width={to - from}
        height={layout.height}
        aria-hidden
      >
        <path className="band" d={bandPath(wraps)} />
        <path className="band band-filter" d={bandPath(filters)} />
        <path className="tether" d={tethers} />
        <path className="route" d={path} />
      </svg>
      <ol aria-label={t.hooks}>
        {items.map(({ seq, mark, bar }) =>
          mark ? (
            <HookMark key={seq} mark={mark} worded={worded.has(mark)} />
          ) : (
            <CoreBar key={seq} bar={bar} />
          ),
        )}
      </ol>
    </>
  )
})
