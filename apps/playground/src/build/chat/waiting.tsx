import { useWords } from '@stockpilot/devtools/ui'
import { useSecondsSince } from '@stockpilot/devtools/viewer'
import type { Run } from '../session/store'
import { words } from './words'

/** After this many seconds of silence the wait is shown, and then what can be done about it. */
const SECONDS = { shown: 2, explained: 8 }

/** How long the model of a run under way has been silent. */
export function Waiting({ run: { recording, question } }: { run: Run }) {
  const t = useWords(words)
  const { startedAt, events } = recording.trace
  const seconds = useSecondsSince(Date.parse(startedAt) + (events.at(-1)?.time ?? 0))
  const attempt = recording.byKind.model.findLast(({ end }) => !end)
  if (!attempt || seconds < SECONDS.shown) return
  return (
    <p className="notice small" data-tone={seconds < SECONDS.explained ? 'neutral' : 'warning'}>
      {t.silent(attempt.start.target ?? '', seconds)}{' '}
      {seconds >= SECONDS.explained && (question?.usesEndpoint ? t.silentEndpoint : t.silentMock)}
    </p>
  )
}
