import { Button, IconButton, useWords } from '@stockpilot/devtools/ui'
import { CircleAlert, Info, Pin, X } from 'lucide-react'
import type { SourceProblem } from '../shared/runner/protocol'
import { isBuiltIn } from '../shared/stack/catalog'
import { useStack } from '../shared/stack/store'
import { editSource } from './custom/editing'
import { thrownIn } from './custom/thrown'
import { canRerun, rerunAndCompare } from './session/actions'
import { runIdOf, useSession } from './session/store'
import { words } from './words'

/** Why the run did not start or end, or what the user's own layer threw in it. */
export function ProblemNotice() {
  const t = useWords(words)
  const problem = useSession((state) => state.problem)
  const recording = useSession((state) => state.shown?.recording)
  const layers = useStack((state) => state.layers)
  const own = layers.filter(({ use }) => !isBuiltIn(use))
  const thrown = recording?.end && thrownIn(recording, own)
  const located = ({ message, line }: SourceProblem) => message + (line ? t.line(line) : '')
  let text = thrown && t.threw(thrown.layer, located(thrown.problem))
  if (problem?.type === 'frozen') text = t.frozen(problem.layer)
  if (problem?.type === 'unusable') text = t.unusable(problem.layer, located(problem.problem))
  if (problem?.type === 'unavailable') text = t.unavailable
  if (!text) return
  const suspect = problem && 'layer' in problem ? problem.layer : thrown?.layer
  const editable = own.find(({ id }) => id === suspect)
  return (
    <div className="board-notice" data-tone="danger">
      <CircleAlert aria-hidden />
      <p role="alert">{text}</p>
      {editable && <Button onClick={() => editSource(editable.use)}>{t.editCode}</Button>}
    </div>
  )
}

export function EmptyNotice() {
  const t = useWords(words)
  return (
    <div className="board-notice" data-tone="accent">
      <Info aria-hidden />
      <p>{t.emptyStack}</p>
    </div>
  )
}

/** What to do next with a pinned run, or with a run that the stack has moved on from. */
export function RunNotice({ isOutdated }: { isOutdated: boolean }) {
  const t = useWords(words)
  const { shown, pinned, task } = useSession()
  if (pinned) {
    const hasOther = !!shown?.recording.end && runIdOf(shown) !== runIdOf(pinned)
    return (
      <div className="board-notice" data-tone="accent">
        <Pin aria-hidden />
        <p>{t.pinned}</p>
        {canRerun(pinned) && (
          <Button disabled={!!task} onClick={() => rerunAndCompare(pinned)}>
            {t.rerunAndCompare}
          </Button>
        )}
        {hasOther && <Button onClick={() => useSession.setState({ comparing: true })}>{t.compare}</Button>}
        <IconButton icon={X} label={t.unpin} onClick={() => useSession.setState({ pinned: undefined })} />
      </div>
    )
  }
  if (!shown || !isOutdated || task) return
  return (
    <div className="board-notice" data-tone="neutral">
      <Info aria-hidden />
      <p>{shown.settings ? t.changed : t.imported}</p>
      {canRerun(shown) && <Button onClick={() => rerunAndCompare(shown)}>{t.rerunAndCompare}</Button>}
    </div>
  )
}
