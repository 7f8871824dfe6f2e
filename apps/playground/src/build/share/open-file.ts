import { toRecording } from '@stockpilot/devtools/recording'
import { currentWords } from '@stockpilot/devtools/ui'
import type { StackJson } from '@stockpilot/hooks/stack'
import { isBuiltIn } from '../../shared/stack/catalog'
import { replaceStack, useStack } from '../../shared/stack/store'
import { toast, toastError } from '../../shared/ui/toast'
import { closeLesson } from '../lessons/lesson'
import { showRun } from '../session/store'
import { readFile } from './read-file'
import { words } from './words'

/** Opens a stack, with each layer whose code is missing switched off. Gives the names of those. */
function openStack(stack: StackJson): string[] {
  const { sources } = useStack.getState()
  const isMissing = (use: string) => !isBuiltIn(use) && !Object.hasOwn(sources, use)
  const layers = stack.layers.map((layer) => (isMissing(layer.use) ? { ...layer, enabled: false } : layer))
  replaceStack({ ...stack, layers })
  return [...new Set(layers.map(({ use }) => use).filter(isMissing))]
}

/** Opens a stack or a trace. A file that cannot be used changes nothing. */
export async function openFile(file: File): Promise<void> {
  const t = currentWords(words)
  try {
    const { stack, trace } = await readFile(file)
    closeLesson()
    if (trace) {
      showRun({ recording: toRecording(trace), origin: 'file' }, { reveal: true })
      toast(t.traceOpened(file.name))
    }
    if (stack) {
      const missing = openStack(stack)
      toast(
        [t.stackOpened(file.name), ...(missing.length ? [t.switchedOff(missing.join(', '))] : [])].join(' '),
      )
    }
  } catch (error) {
    toastError(`${(error as Error).message} ${t.untouched}`)
  }
}
