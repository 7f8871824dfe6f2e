import { useId, useLayoutEffect, useState } from 'react'
import { EventList } from '../events/event-list'
import { Inspector } from '../inspector/inspector'
import { toRecording } from '../recording/recording'
import { ReplayBar } from '../replay/replay-bar'
import { createReplay, growRecording, ReplayContext } from '../replay/store'
import { StreamView } from '../stream/stream-view'
import { Strip } from '../strip/strip'
import { RunSummary } from '../summary/run-summary'
import { WORDED_LANE_HEIGHT } from '../timeline/layout'
import { Timeline } from '../timeline/timeline'
import { useWords } from '../ui/language'
import { Tabs } from '../ui/segmented'
import { type ListedRun, traceOf, versionOf } from './runs'
import { words } from './words'

/** One run, which fills in as more of it is reported. Give it the run's id as its key. */
export function RunView({ run }: { run: ListedRun }) {
  const t = useWords(words)
  const panel = useId()
  const [replay] = useState(createReplay)
  const [tab, setTab] = useState<keyof typeof t.tabs>('text')
  // `run` is a new object whenever any run changes, so its version says when to draw again.
  useLayoutEffect(() => growRecording(replay, toRecording(traceOf(run))), [versionOf(run)])
  return (
    <ReplayContext value={replay}>
      <div className="run-main column">
        <div className="card">
          <Timeline laneHeight={WORDED_LANE_HEIGHT} />
          <ReplayBar />
        </div>
        <Tabs label={t.views} panel={panel} options={t.tabs} value={tab} onChange={setTab} />
        <div id={panel} role="tabpanel" aria-label={t.tabs[tab]}>
          {tab === 'text' ? (
            <Strip />
          ) : (
            <div className="card run-details">{tab === 'stream' ? <StreamView /> : <EventList />}</div>
          )}
        </div>
      </div>
      <div className="run-side column">
        <RunSummary />
        <Inspector />
      </div>
    </ReplayContext>
  )
}
