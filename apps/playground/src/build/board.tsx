import { useWords } from '@stockpilot/devtools/ui'
import { ReplayBar, Timeline } from '@stockpilot/devtools/viewer'
import { useMemo } from 'react'
import { isBuiltIn } from '../shared/stack/catalog'
import { findingsOf } from '../shared/stack/check'
import { toStackJson, useStack } from '../shared/stack/store'
import { summaries } from '../shared/stack/summaries'
import { useMedia } from '../shared/ui/use-media'
import { useShapes } from './custom/probe'
import { SlidingWindows } from './meters/sliding-windows'
import { EmptyNotice, ForeignNotice, MissingCodeNotice, ProblemNotice, RunNotice } from './notices'
import { useSession } from './session/store'
import { useDrag } from './stack/drag-and-drop'
import { Findings } from './stack/findings'
import { useFittedLanes, useLaneHeight } from './stack/lane-height'
import { StackList } from './stack/stack-list'

/** Whether every one of `ran` is among `lanes`, in the same order. */
const fitsLanes = (ran: readonly string[], lanes: readonly string[]) =>
  lanes.filter((id) => ran.includes(id)).join('\n') === ran.join('\n')

/** The stack, with the timeline along its rows. */
export function Board({ onModel }: { onModel(): void }) {
  const { layers, draggedId } = useDrag()
  const { laneHeight } = useLaneHeight()
  const summary = useWords(summaries)
  const settled = useStack((state) => state.layers)
  const shapes = useShapes()
  const shown = useSession((state) => state.shown)
  const isNarrow = useMedia('(width < 720px)')
  const findings = useMemo(() => findingsOf(layers, shapes), [layers, shapes])
  const lanes = useMemo(() => layers.map(({ id }) => id), [layers])
  const captions = useMemo(
    () => layers.map(({ use }) => (isBuiltIn(use) ? summary[use] : '')),
    [layers, summary],
  )
  const fits = fitsLanes(shown?.recording.layers.map(({ id }) => id) ?? [], lanes)
  const wasEdited =
    !!shown?.layers && JSON.stringify(toStackJson(shown.layers)) !== JSON.stringify(toStackJson(settled))
  // Beside the stack's rows, the lanes of a run from elsewhere would be read as theirs.
  const isForeign = !draggedId && (shown?.origin === 'file' || (shown?.origin === 'history' && !fits))
  const hasOwnLanes = !!shown && (isForeign || isNarrow || !fits)
  const ranCount = hasOwnLanes ? shown.recording.layers.length : 0
  const frame = useFittedLanes({
    count: Math.max(ranCount, isForeign ? 0 : layers.length),
    isDragging: !!draggedId,
  })
  return (
    <div className="board card">
      {isForeign && <ForeignNotice />}
      <div className="board-frame" {...frame}>
        <div className="board-lanes" data-foreign={isForeign}>
          {!isForeign && <StackList findings={findings} onModel={onModel} />}
          <Timeline lanes={hasOwnLanes ? undefined : lanes} captions={captions} laneHeight={laneHeight} />
        </div>
      </div>
      <div className="board-foot">
        <ReplayBar />
        <ProblemNotice />
        <MissingCodeNotice />
        {!layers.length && <EmptyNotice />}
        {!isForeign && <Findings findings={findings} />}
        <SlidingWindows />
        <RunNotice isOutdated={!isForeign && (!fits || wasEdited)} />
      </div>
    </div>
  )
}
