import { toRecording } from '@stockpilot/devtools/recording'
import { currentWords } from '@stockpilot/devtools/ui'
import { replaceStack, useStack } from '../../shared/stack/store'
import { toast, toastError } from '../../shared/ui/toast'
import { closeLesson } from '../lessons/lesson'
import { showRun } from '../session/store'
import { readFile } from './read-file'
import { words } from './words'

/** Opens a stack or a trace. A file that cannot be used changes nothing. */
export async function openFile(file: File): Promise<void> {
  const t = currentWords(words)
  try {
    const { stack, trace } = await readFile(file, Object.keys(useStack.getState().sources))
    if (stack) replaceStack(stack)
    if (trace) showRun({ recording: toRecording(trace) }, true)
    closeLesson()
    toast(stack ? t.stackOpened(file.name) : t.traceOpened(file.name))
  } catch (error) {
    toastError(`${(error as Error).message} ${t.untouched}`)
  }
}
