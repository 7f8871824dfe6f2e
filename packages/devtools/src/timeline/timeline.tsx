import './timeline.css'
import { type CSSProperties, type RefObject, useId, useLayoutEffect, useMemo, useRef } from 'react'
import { handleReplayKey } from '../replay/keys'
import { useReplay, useReplayStore } from '../replay/store'
import { useWords } from '../ui/language'
import { Lanes } from './lanes'
import { coreHeight, LANE_HEIGHT, type Layout, layOut, WORDED_LANE_HEIGHT } from './layout'
import { Ruler } from './ruler'
import { Shapes } from './shapes'
import { useViewport } from './use-viewport'
import { words } from './words'

/** Scrolls `x` into view, unless it is there. */
function reveal(scroller: HTMLElement | null, x: number | undefined): void {
  if (!scroller || x === undefined) return
  const { scrollLeft, clientWidth } = scroller
  if (x < scrollLeft + 12 || x > scrollLeft + clientWidth - 12) scroller.scrollLeft = x - clientWidth / 2
}

/** The cursor's line, and a veil over what has not happened yet. It keeps itself and the selection in view. */
function Cursor({ layout, scroller }: { layout: Layout; scroller: RefObject<HTMLElement | null> }) {
  const cursor = useReplay((replay) => replay.cursor)
  const selectedStep = useReplay(({ recording, selected, cursor }) => {
    const isSelected = (step?: { span?: { start: { seq: number } } }) =>
      step?.span?.start.seq === selected?.seq
    return selected?.seq === undefined || isSelected(recording?.steps[cursor])
      ? -1
      : (recording?.steps.findIndex(isSelected) ?? -1)
  })
  const x = layout.positions[cursor]
  const selectedX = layout.positions[selectedStep]
  useLayoutEffect(() => reveal(scroller.current, x), [scroller, x])
  useLayoutEffect(() => reveal(scroller.current, selectedX), [scroller, selectedX])
  return cursor < layout.positions.length - 1 && <div className="cursor" style={{ translate: x }} />
}

interface TimelineProps {
  /** The ids of the rows that stand beside it. Without them, it names the run's own layers itself. */
  lanes?: readonly string[]
  /** What each of `lanes` is for, shown until there is a run. */
  captions?: readonly string[]
  /** In pixels. Low lanes leave out the words beneath their marks. */
  laneHeight?: number
  /** The region's name. Default: "Timeline". */
  label?: string
}

export function Timeline({ lanes: given, captions, laneHeight = LANE_HEIGHT, label }: TimelineProps) {
  const t = useWords(words)
  const store = useReplayStore()
  const recording = useReplay((replay) => replay.recording)
  const axis = useReplay((replay) => replay.axis)
  const zoom = useReplay((replay) => replay.zoom)
  const keysId = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const { width, between } = useViewport(scroller)
  const lanes = useMemo(() => given ?? recording?.layers.map(({ id }) => id) ?? [], [given, recording])
  const layout = useMemo(
    () => recording && layOut(recording, { lanes, laneHeight, axis, width, zoom }),
    [recording, lanes, laneHeight, axis, width, zoom],
  )
  const window = between(layout?.width ?? width)
  const height = layout?.height ?? lanes.length * laneHeight + coreHeight()
  return (
    <section
      className="timeline"
      aria-label={label ?? t.timeline}
      style={{ '--label-letters': Math.max(0, ...lanes.map(({ length }) => length)) } as CSSProperties}
      data-labelled={!given}
      data-compact={laneHeight < WORDED_LANE_HEIGHT}
    >
      <Lanes
        lanes={lanes}
        laneHeight={laneHeight}
        labelled={!given}
        recording={recording}
        layout={layout}
        captions={captions}
      />
      {/* biome-ignore lint/a11y/useSemanticElements: a scrolling canvas, not a group of form fields */}
      <div
        ref={scroller}
        className="timeline-scroller"
        role="group"
        aria-labelledby={keysId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the replay keys
        tabIndex={0}
        onKeyDown={(event) => handleReplayKey(store, event)}
      >
        <p id={keysId} hidden>
          {t.keys}
        </p>
        <div className="timeline-canvas" style={{ width: layout?.width, height }}>
          {recording && layout ? (
            <>
              <Ruler recording={recording} layout={layout} axis={axis} {...window} />
              <Shapes layout={layout} {...window} />
              <Cursor layout={layout} scroller={scroller} />
            </>
          ) : (
            <p className="timeline-empty ellipsis">{t.empty}</p>
          )}
        </div>
      </div>
    </section>
  )
}
