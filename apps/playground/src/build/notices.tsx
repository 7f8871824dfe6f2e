import { Button, IconButton, useLanguage, useWords } from '@stockpilot/devtools/ui'
import { CircleAlert, Info, Pin, X } from 'lucide-react'
import { useEffect } from 'react'
import { describeProblem } from '../shared/runner/problems'
import type { SourceProblem } from '../shared/runner/protocol'
import { isBuiltIn } from '../shared/stack/catalog'
import { layerName, useStack } from '../shared/stack/store'
import { editSource } from './custom/editing'
import { thrownIn } from './custom/thrown'
import { canRerun, rerunAndCompare } from './session/actions'
import { runIdOf, showRun, useSession } from './session/store'
import { words } from './words'

/** Why the run did not start or end, or what the user's own layer threw in it. */
export function ProblemNotice() {
  const t = useWords(words)
  const language = useLanguage()
  const problem = useSession((state) => state.problem)
  const recording = useSession((state) => state.shown?.recording)
  const layers = useStack((state) => state.layers)
  const own = layers.filter(({ use }) => !isBuiltIn(use))
  const thrown = recording?.end && thrownIn(recording, own)
  const located = (found: SourceProblem) =>
    describeProblem(found, language) + (found.line ? t.line(found.line) : '')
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

/** The layers that an imported stack names, whose code is not in this browser. */
export function MissingCodeNotice() {
  const t = useWords(words)
  const { layers, sources } = useStack()
  const missing = layers
    .map(({ use }) => use)
    .filter((use) => !isBuiltIn(use) && !Object.hasOwn(sources, use))
  return [...new Set(missing)].map((name) => (
    <div key={name} className="board-notice" data-tone="warning">
      <CircleAlert aria-hidden />
      <p>{t.missingCode(name)}</p>
      {layerName.test(name) && <Button onClick={() => editSource(name)}>{t.addCode}</Button>}
    </div>
  ))
}

const showLastTurn = () => showRun(useSession.getState().chat.at(-1))

/** Takes the stack's place while the timeline shows a run that was made with other layers, somewhere else. */
export function ForeignNotice() {
  const t = useWords(words)
  const origin = useSession(({ shown }) => shown?.origin)
  // Whoever edits the stack wants to see it.
  useEffect(() => useStack.subscribe(showLastTurn), [])
  return (
    <div className="board-notice" data-tone="accent">
      <Info aria-hidden />
      <p>{origin === 'file' ? t.imported : t.stored}</p>
      <Button onClick={showLastTurn}>{t.backToStack}</Button>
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
      <p>{t.changed}</p>
      {canRerun(shown) && <Button onClick={() => rerunAndCompare(shown)}>{t.rerunAndCompare}</Button>}
    </div>
  )
}
