import { currentWords } from '@stockpilot/devtools/ui'
import { replaceStack } from '../../shared/stack/store'
import { toast, toastError } from '../../shared/ui/toast'
import { closeLesson } from '../lessons/lesson'
import { demonstrate } from '../session/actions'
import { buildReplay, useSession } from '../session/store'
import { clearAddress, showAddress } from './address'
import { fromFragment, LinkError, type Shared } from './link'
import { assertUsable } from './usable-stack'
import { words } from './words'

/** Opens the link in the address bar. Nothing changes unless all of it can be used. */
export async function openLink(fragment: string): Promise<void> {
  const t = currentWords(words)
  let shared: Shared
  try {
    shared = fromFragment(fragment)
    assertUsable(shared.stack)
  } catch (error) {
    clearAddress()
    const isNewer = Object(error).code === 'newer_version'
    const problem =
      error instanceof LinkError
        ? t[error.problem]
        : isNewer
          ? t.newerLink
          : t.badLink((error as Error).message)
    return toastError(`${problem} ${t.untouched}`)
  }
  const { stack, query, settings, view } = shared
  // After a reload the stack is already here, and only the run has to be made again.
  if (!history.state?.opened) {
    replaceStack(stack, settings)
    toast(t.linkOpened)
  }
  closeLesson()
  showAddress(fragment)
  // The question is offered for editing, unless the box holds something that was typed and never sent.
  useSession.setState(({ draft, lastSent }) => ({
    panel: view.panel === 'chat' ? undefined : view.panel,
    draft: draft && draft !== lastSent ? draft : query,
    lastSent: query,
  }))
  buildReplay.setState({ axis: view.axis })
  const run = query.trim() ? await demonstrate({ query, settings, fresh: true }) : undefined
  if (!run) return
  const { steps } = run.recording
  const span = steps[view.selected ?? -1]?.span
  const paused = view.cursor !== undefined && {
    cursor: Math.min(view.cursor, steps.length - 1),
    motion: undefined,
  }
  buildReplay.setState({ zoom: view.zoom, selected: span && { seq: span.start.seq }, ...paused })
}
