import './summary.css'
import { Flag } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { termFor } from '../notes/terms'
import { formatDuration } from '../recording/duration'
import { endBy, type Recording } from '../recording/recording'
import { useReplay, useUntil } from '../replay/store'
import { Onion } from '../timeline/onion'
import { LOOKS } from '../timeline/status'
import { Badge } from '../ui/badge'
import { useWords } from '../ui/language'
import { budgetNotes, type Meter, metersOf } from './usage'
import { useSecondsSince } from './use-elapsed'
import { words } from './words'

const NO_RUN: Meter[] = [
  { name: 'calls' },
  { name: 'toolCalls' },
  { name: 'tokens' },
  { name: 'cost' },
  { name: 'chars' },
]

const figure = (value: number) => value.toLocaleString('en', value < 1 ? { maximumSignificantDigits: 2 } : {})

function MeterRow({ name, used, limit }: Meter) {
  const t = useWords(words)
  const share = limit === undefined || used === undefined ? 0 : Math.min(1, used / limit || 0)
  return (
    <div className="meter" data-tone={share >= 1 ? 'danger' : share >= 0.75 ? 'warning' : 'accent'}>
      <dt className="muted">{t.meters[name]}</dt>
      <dd>
        <span className="meter-track" data-limited={limit !== undefined}>
          <span style={{ width: `${share * 100}%` }} />
        </span>
        <span>
          {used === undefined ? '–' : figure(used)}
          {limit !== undefined && <span className="muted"> / {figure(limit)}</span>}
        </span>
      </dd>
    </div>
  )
}

/** How a run ended, as a badge. */
export function EndingBadge({ recording: { end } }: { recording: Recording }) {
  const t = useWords(words)
  const outcome = end?.outcome ?? 'cancelled'
  const { icon, tone } = LOOKS[outcome]
  return (
    <Badge icon={icon} tone={outcome === 'passed' ? 'success' : tone}>
      {termFor(t.endings, outcome)}
    </Badge>
  )
}

/** Hidden from screen readers, whose status line would otherwise speak every second. */
function Elapsed({ recording }: { recording: Recording }) {
  const seconds = useSecondsSince(Date.parse(recording.trace.startedAt))
  return (
    <span className="muted small" aria-hidden>
      {seconds > 0 && `${seconds} s`}
    </span>
  )
}

interface RunSummaryProps {
  /** The layers that the onion shows before any run. */
  idle?: readonly string[]
  /** What can be done with the run. */
  children?: ReactNode
}

/** The run at the cursor, at a glance: the onion, its meters, how it ended and its flags. */
export function RunSummary({ idle, children }: RunSummaryProps) {
  const t = useWords(words)
  const recording = useReplay((replay) => replay.recording)
  const isRevealing = useReplay((replay) => replay.motion === 'revealing')
  const until = useUntil()
  const notes = useMemo(() => (recording ? budgetNotes(recording) : []), [recording])
  const raised = useMemo(() => recording?.trace.events.filter((event) => event.flag) ?? [], [recording])
  const flags = new Set(raised.filter(({ seq }) => seq <= until).map(({ flag }) => flag))
  const end = recording && endBy(recording, until)
  return (
    <div className="run-summary card">
      <div className="run-summary-top">
        <Onion idle={idle} />
        <dl className="meters grow">
          {(recording ? metersOf(recording, notes, until) : NO_RUN).map((meter) => (
            <MeterRow key={meter.name} {...meter} />
          ))}
        </dl>
      </div>
      <div className="run-status" role="status">
        {recording && end ? (
          <>
            <EndingBadge recording={recording} />
            <span className="muted small">{formatDuration(end.time)}</span>
          </>
        ) : (
          <Badge tone={recording ? 'accent' : 'neutral'}>
            {!recording ? t.idle : recording.end && !isRevealing ? t.replaying : t.running}
          </Badge>
        )}
        {recording && !recording.end && <Elapsed recording={recording} />}
        {[...flags].map((flag) => (
          <Badge key={flag} tone="warning" icon={Flag}>
            {flag}
          </Badge>
        ))}
      </div>
      {children}
    </div>
  )
}
