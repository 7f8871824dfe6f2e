import './trace-viewer.css'
import type { Trace } from '@stockpilot/hooks'
import { useMemo } from 'react'
import { Inspector } from '../inspector/inspector'
import { toRecording } from '../recording/recording'
import { ReplayBar } from '../replay/replay-bar'
import { createReplay, ReplayContext } from '../replay/store'
import { Strip } from '../strip/strip'
import { RunSummary } from '../summary/run-summary'
import { Timeline } from '../timeline/timeline'

/** One finished run with its timeline, replay, inspector and strip. It shares no state with the Build screen. */
export function TraceViewer({ trace }: { trace: Trace }) {
  const replay = useMemo(() => createReplay(toRecording(trace)), [trace])
  return (
    <ReplayContext value={replay}>
      <div className="trace-viewer">
        <div className="column">
          <div className="card">
            <Timeline />
            <ReplayBar />
          </div>
          <RunSummary />
        </div>
        <Inspector />
        <Strip />
      </div>
    </ReplayContext>
  )
}
