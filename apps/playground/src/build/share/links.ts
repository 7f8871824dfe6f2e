import { newestQuestion } from '@stockpilot/devtools/recording'
import { currentWords } from '@stockpilot/devtools/ui'
import { isBuiltIn } from '../../shared/stack/catalog'
import { maskLayers, maskQuestion } from '../../shared/stack/privacy'
import { useSettings } from '../../shared/stack/settings'
import { replaceStack, toStackJson, useStack } from '../../shared/stack/store'
import { toast, toastError } from '../../shared/ui/toast'
import { closeLesson } from '../lessons/lesson'
import { demonstrate } from '../session/actions'
import { buildReplay, useSession } from '../session/store'
import { fromFragment, LinkError, MAX_LINK_CHARS, type Shared, toFragment } from './link'
import { assertUsable } from './usable-stack'
import { words } from './words'

/** Puts a link in the address bar until the stack changes. Marked as opened, it is not applied again on a reload. */
function showAddress(fragment: string): void {
  history.replaceState({ opened: true }, '', fragment)
  const unsubscribe = useStack.subscribe(() => {
    unsubscribe()
    history.replaceState(null, '', location.pathname + location.search)
  })
}

/** A link to the stack, the question, the mock's settings and the view, and what the user should know of it. */
function makeLink(): { url: string; remarks: string[] } {
  const t = currentWords(words)
  const { layers } = useStack.getState()
  const { draft, shown, panel } = useSession.getState()
  const { recording, cursor, motion, selected, axis, zoom } = buildReplay.getState()
  const asked = newestQuestion(recording?.start?.before)
  const typed = draft.trim() ? draft : asked
  const isOfRun = !!shown?.settings && typed === asked
  const steps = isOfRun ? (recording?.steps ?? []) : []
  const step = steps.findIndex(({ span }) => span && span.start.seq === selected?.seq)
  const builtIn = layers.filter(({ use }) => isBuiltIn(use))
  const shared: Shared = {
    stack: toStackJson(maskLayers(builtIn)),
    query: maskQuestion(typed, layers),
    settings: (isOfRun && shown.settings) || useSettings.getState(),
    view: {
      axis,
      zoom,
      panel,
      cursor: !motion && cursor < steps.length - 1 ? cursor : undefined,
      selected: step < 0 ? undefined : step,
    },
  }
  const fragment = toFragment(shared)
  if (fragment.length > MAX_LINK_CHARS) throw new Error(t.linkTooLong)
  showAddress(fragment)
  const own = layers.filter((layer) => !builtIn.includes(layer)).map(({ id }) => id)
  const wasMasked =
    shared.query !== typed || JSON.stringify(shared.stack) !== JSON.stringify(toStackJson(builtIn))
  return {
    url: location.href,
    remarks: [...(wasMasked ? [t.masked] : []), ...(own.length ? [t.leftOut(own.join(', '))] : [])],
  }
}

/** Opens the link in the address bar. Nothing changes unless all of it can be used. */
export async function openLink(fragment: string): Promise<void> {
  const t = currentWords(words)
  let shared: Shared
  try {
    shared = fromFragment(fragment)
    assertUsable(shared.stack)
  } catch (error) {
    history.replaceState(null, '', location.pathname + location.search)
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
  replaceStack(stack)
  closeLesson()
  showAddress(fragment)
  useSettings.setState(settings)
  useSession.setState({ panel: view.panel })
  buildReplay.setState({ axis: view.axis })
  toast(t.linkOpened)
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

/** Copies a link. Gives it back instead if the clipboard refuses, for the user to copy by hand. */
export async function copyLink(): Promise<ReturnType<typeof makeLink> | undefined> {
  const link = makeLink()
  try {
    await navigator.clipboard.writeText(link.url)
    toast([currentWords(words).copied, ...link.remarks].join(' '))
  } catch {
    return link
  }
}
