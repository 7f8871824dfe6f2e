import { Eraser, ListPlus, Pin, RotateCw } from 'lucide-react'
import { useWords } from '../i18n/language'
import { joinChunks, type Recording, spansOf } from '../recording/recording'
import { newestQuestion } from '../recording/values'
import { canRerun, rerun } from '../session/actions'
import { resetLimits } from '../session/execute'
import { runIdOf, useSession } from '../session/store'
import { IconButton } from '../ui/button'
import { toast, toastError } from '../ui/toast'
import { words } from './words'

async function addToReview(recording: Recording): Promise<void> {
  const { addCaseFromRun } = await import('../review/add-case')
  const answer = spansOf(recording, 'model').findLast(({ end }) => end?.outcome === 'passed')
  await addCaseFromRun({
    query: newestQuestion(recording.start?.before),
    reply: joinChunks(answer?.chunks ?? [], 'after') || undefined,
    role: recording.start?.role,
  })
}

export function RunActions() {
  const t = useWords(words)
  const { shown, pinned, task } = useSession()
  const ended = shown?.recording.end ? shown : undefined
  const isPinned = !!pinned && runIdOf(pinned) === runIdOf(shown)
  const reset = () => {
    resetLimits()
    toast(t.limitsReset)
  }
  return (
    <>
      <IconButton
        icon={RotateCw}
        label={t.rerun}
        disabled={!canRerun(shown) || !!task}
        onClick={() => shown && rerun(shown)}
      />
      <IconButton
        icon={Pin}
        label={t.pin}
        disabled={!ended}
        aria-pressed={isPinned}
        onClick={() => useSession.setState({ pinned: isPinned ? undefined : ended })}
      />
      <IconButton
        icon={ListPlus}
        label={t.addToReview}
        disabled={!ended?.recording.trace.content}
        onClick={() =>
          ended &&
          addToReview(ended.recording).then(
            () => toast(t.added),
            (error) => toastError(error.message),
          )
        }
      />
      <IconButton icon={Eraser} label={t.resetLimits} disabled={!!task} onClick={reset} />
    </>
  )
}
