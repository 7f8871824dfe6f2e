import { newestQuestion } from '@stockpilot/devtools/recording'
import { currentWords } from '@stockpilot/devtools/ui'
import { isBuiltIn } from '../../shared/stack/catalog'
import { findPersonal } from '../../shared/stack/personal-settings'
import { inventValues } from '../../shared/stack/privacy'
import { useSettings } from '../../shared/stack/settings'
import { toStackJson, useStack } from '../../shared/stack/store'
import { buildReplay, type Run, useSession } from '../session/store'
import { MAX_LINK_CHARS, type Shared, toFragment } from './link'
import { words } from './words'

export interface Link {
  fragment: string
  /** What the user should know of it. */
  remarks: string[]
  /** What looks personal in the stack's settings, which travel as typed. */
  personal: string[]
}

/** Where the user is in the run on the timeline. */
function placeInRun(): Pick<Shared['view'], 'cursor' | 'selected'> {
  const { recording, cursor, motion, selected } = buildReplay.getState()
  const steps = recording?.steps ?? []
  const step = steps.findIndex(({ span }) => span && span.start.seq === selected?.seq)
  return {
    cursor: !motion && cursor < steps.length - 1 ? cursor : undefined,
    selected: step < 0 ? undefined : step,
  }
}

/** A link to the stack, the question, the mock's settings and the view. */
export function makeLink(): Link {
  const t = currentWords(words)
  const { layers } = useStack.getState()
  const { draft, shown, panel = 'chat', chat, earlierChats } = useSession.getState()
  const { axis, zoom } = buildReplay.getState()
  const asked = newestQuestion(shown?.question?.messages ?? shown?.recording.start?.before)
  const typed = draft.trim() ? draft : asked
  const question = typed === asked ? shown?.question : undefined
  // What any run in this tab hid stays hidden, whatever has become of its stack since.
  const runs: Run[] = [...earlierChats.flat(), ...chat, ...(shown ? [shown] : [])]
  const query = inventValues(typed, {
    layers: [...new Set([...layers, ...runs.flatMap((run) => run.layers ?? [])])],
    conversations: runs.flatMap((run) => [run.question?.messages, run.messages]),
  })
  const builtIn = layers.filter(({ use }) => isBuiltIn(use))
  const fragment = toFragment({
    stack: toStackJson(builtIn),
    query,
    settings: question?.settings ?? useSettings.getState(),
    view: { axis, zoom, panel, ...(question && placeInRun()) },
  })
  if (fragment.length > MAX_LINK_CHARS) throw new Error(t.linkTooLong)
  const own = layers.filter((layer) => !builtIn.includes(layer)).map(({ id }) => id)
  const remarks = [
    ...(query === typed ? [] : [t.invented]),
    ...(own.length ? [t.leftOut(own.join(', '))] : []),
  ]
  return { fragment, remarks, personal: findPersonal(builtIn) }
}
