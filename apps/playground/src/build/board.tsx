import { useMemo } from 'react'
import { isBuiltIn } from '../catalog/catalog'
import { summaries } from '../catalog/words'
import { useShapes } from '../custom/probe'
import { useWords } from '../i18n/language'
import { SlidingWindows } from '../meters/sliding-windows'
import { ReplayBar } from '../replay/replay-bar'
import { useSession } from '../session/store'
import { findingsOf } from '../stack/check'
import { useDrag } from '../stack/drag-and-drop'
import { Findings } from '../stack/findings'
import { StackList } from '../stack/stack-list'
import { toStackJson, useStack } from '../stack/store'
import { Timeline } from '../timeline/timeline'
import { useMedia } from '../ui/use-media'
import { EmptyNotice, ProblemNotice, RunNotice } from './notices'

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
