import { Button, useWords } from '@stockpilot/devtools/ui'
import { words } from '../words'
import { useProgress } from './run-cases'
import { cancelRuns, resumeRuns } from './use-results'

/** Shows only once a run has taken a moment, so that a small suite does not flicker. */
export function RunProgress() {
  const t = useWords(words)
  const { runs } = useProgress()
  const done = runs.reduce((sum, run) => sum + run.done, 0)
  const total = runs.reduce((sum, run) => sum + run.total, 0)
  return (
    <div className="review-progress card row">
      <progress aria-label={t.progress} value={done < total ? done : undefined} max={total || 1} />
      {done < total && <span className="muted small">{t.running(done, total)}</span>}
      <Button onClick={cancelRuns}>{t.cancel}</Button>
    </div>
  )
}

/** Says why the results are not those of the current rules, and offers to run again. */
export function RunHalted({ error }: { error?: string }) {
  const t = useWords(words)
  return (
    <div className="review-halted notice row" data-tone={error ? 'danger' : 'warning'}>
      <p className="grow" role="alert">
        {error ? t.runFailed(error) : t.cancelled}
      </p>
      <Button onClick={resumeRuns}>{t.runAgain}</Button>
    </div>
  )
}
