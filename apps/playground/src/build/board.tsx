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
import { EmptyNotice, ProblemNotice, RunNotice } from './notices'
import { useSession } from './session/store'
import { useDrag } from './stack/drag-and-drop'
import { Findings } from './stack/findings'
import { StackList } from './stack/stack-list'

/** Whether every one of `ran` is among `lanes`, in the same order. */
const fitsLanes = (ran: readonly string[], lanes: readonly string[]) =>
  lanes.filter((id) => ran.includes(id)).join('\n') === ran.join('\n')

/** The stack, with the timeline along its rows. */
export function Board({ onModel }: { onModel(): void }) {
  const { layers } = useDrag()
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
  return (
    <div className="board card">
      <div className="board-lanes">
        <StackList findings={findings} onModel={onModel} />
        <Timeline lanes={shown && (isNarrow || !fits) ? undefined : lanes} captions={captions} />
      </div>
      <div className="board-foot">
        <ReplayBar />
        <ProblemNotice />
        {!layers.length && <EmptyNotice />}
        <Findings findings={findings} />
        <SlidingWindows />
        <RunNotice isOutdated={!fits || wasEdited} />
      </div>
    </div>
  )
}
