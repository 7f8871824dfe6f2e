import type { Recording } from '@stockpilot/devtools/recording'
import { Button, useWords } from '@stockpilot/devtools/ui'
import { ListPlus, Pin, RotateCw } from 'lucide-react'
import { toast, toastError } from '../shared/ui/toast'
import { canRerun, rerun } from './session/actions'
import { runIdOf, useSession } from './session/store'
import { words } from './words'

async function addToReview(recording: Recording): Promise<void> {
  const { addCaseFromRun } = await import('../review/add-case')
  await addCaseFromRun(recording.trace)
}

export function RunActions() {
  const t = useWords(words)
  const { shown, pinned, task } = useSession()
  if (!shown) return
  const { end, trace } = shown.recording
  const isPinned = runIdOf(pinned) === runIdOf(shown)
  const add = () =>
    addToReview(shown.recording).then(
      () => toast(t.added),
      (error) => toastError(error.message),
    )
  return (
    <div className="run-actions">
      <Button
        variant="ghost"
        icon={RotateCw}
        disabled={!canRerun(shown) || !!task}
        title={shown.origin && (shown.question ? t.standIns : t.cannotRerun)}
        onClick={() => canRerun(shown) && rerun(shown)}
      >
        {t.rerun}
      </Button>
      <Button
        variant="ghost"
        icon={Pin}
        title={t.pinHint}
        disabled={!end}
        aria-pressed={isPinned}
        onClick={() => useSession.setState({ pinned: isPinned ? undefined : shown })}
      >
        {t.pin}
      </Button>
      <Button variant="ghost" icon={ListPlus} disabled={!end || !trace.content} onClick={add}>
        {t.addToReview}
      </Button>
    </div>
  )
}
