import { Server } from 'lucide-react'
import { formatDuration } from '../recording/duration'
import { newestQuestion } from '../recording/values'
import { LOOKS } from '../timeline/status'
import { words as timelineWords } from '../timeline/words'
import { useLanguage, useWords } from '../ui/language'
import type { ListedRun } from './runs'
import { words } from './words'

function Row({ run: { own, onServer } }: { run: ListedRun }) {
  const t = useWords(words)
  const { statuses } = useWords(timelineWords)
  const language = useLanguage()
  const { events, startedAt } = own.trace
  const end = events.findLast(({ type }) => type === 'run-end')
  const isFlagged = end?.outcome === 'passed' && events.some(({ flag }) => flag)
  const status = isFlagged ? 'flagged' : (end?.outcome ?? 'running')
  const { icon: Icon, tone } = LOOKS[status]
  const facts = [new Date(startedAt).toLocaleTimeString(language), end && formatDuration(end.time)]
  return (
    <>
      <span className="status-icon" data-tone={tone} title={statuses[status]}>
        <Icon aria-hidden />
        <span className="visually-hidden">{statuses[status]}: </span>
      </span>
      <span className="run-words grow">
        <span className="ellipsis">{newestQuestion(events[0]?.before) || t.noQuestion}</span>
        <span className="ellipsis muted small">{facts.filter(Boolean).join(' · ')}</span>
      </span>
      {onServer.length > 0 && (
        <span className="muted" title={t.withServer}>
          <Server aria-hidden />
          <span className="visually-hidden">{t.withServer}</span>
        </span>
      )}
    </>
  )
}

interface RunListProps {
  runs: readonly ListedRun[]
  current: ListedRun
  onChoose(run: ListedRun): void
}

export function RunList({ runs, current, onChoose }: RunListProps) {
  const t = useWords(words)
  return (
    <ol className="run-list entries" aria-label={t.runs}>
      {runs.map((run) => (
        <li key={run.own.trace.runId}>
          <button type="button" aria-current={run === current} onClick={() => onChoose(run)}>
            <Row run={run} />
          </button>
        </li>
      ))}
    </ol>
  )
}
