import { newestQuestion, toRecording } from '@stockpilot/devtools/recording'
import { Button, useLanguage, useWords } from '@stockpilot/devtools/ui'
import { EndingBadge } from '@stockpilot/devtools/viewer'
import type { Message } from '@stockpilot/hooks'
import { useQuery } from '@tanstack/react-query'
import { useMemo } from 'react'
import { clearHistory, historyQuery, type StoredRun } from '../session/history'
import { type Run, runIdOf, showRun, useSession } from '../session/store'
import { words } from './words'

const MASK = /\[[A-Z_]+\]/

function toRun({ trace, settings, standIns, usesEndpoint }: StoredRun): Run {
  const recording = toRecording(trace)
  const asked = recording.start?.before as Message[]
  // A mask asked in a value's place would give `pii` nothing to hide, and so another run.
  const messages = standIns ?? (MASK.test(JSON.stringify(asked)) ? undefined : asked)
  const question = messages && { turn: trace.runId, messages, settings, usesEndpoint, isDemo: true }
  return { recording, redacted: trace, origin: 'history', question }
}

export default function HistoryList() {
  const t = useWords(words)
  const language = useLanguage()
  const { data, error } = useQuery(historyQuery)
  const shownId = useSession(({ shown }) => runIdOf(shown))
  const runs = useMemo(() => data?.map(toRun) ?? [], [data])
  if (!error && !runs.length) return <p className="muted">{t.empty}</p>
  return (
    <>
      <ol className="entries">
        {runs.map((run) => {
          const { trace, start, layers } = run.recording
          return (
            <li key={trace.runId}>
              <button type="button" aria-current={trace.runId === shownId} onClick={() => showRun(run)}>
                <time className="muted small" dateTime={trace.startedAt}>
                  {new Date(trace.startedAt).toLocaleString(language, {
                    dateStyle: 'short',
                    timeStyle: 'short',
                  })}
                </time>
                <span className="grow ellipsis" title={layers.map(({ id }) => id).join(' › ')}>
                  {newestQuestion(start?.before)}
                </span>
                <EndingBadge recording={run.recording} />
              </button>
            </li>
          )
        })}
      </ol>
      <div className="row">
        <p className="grow muted small">{error?.message ?? t.redacted}</p>
        <Button variant="danger" onClick={clearHistory}>
          {t.clear}
        </Button>
      </div>
    </>
  )
}
