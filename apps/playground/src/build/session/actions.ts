import { realModelId } from '../../shared/endpoint/connection'
import { type Settings, useSettings } from '../../shared/stack/settings'
import { openChat, openChatOf, userOf } from './chats'
import { emptyCaches, execute, resetLimits } from './execute'
import { type Question, type Run, useSession } from './store'

/** The most requests that a burst makes, and how long it takes. */
const BURST = { requests: 200, spreadMs: 1500 }

/** Runs `work` once whatever was under way has stopped. */
function startTask<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
  const previous = useSession.getState().task
  const controller = new AbortController()
  previous?.controller.abort()
  const done = Promise.resolve(previous?.done)
    .then(() => {
      useSession.setState({ problem: undefined })
      return controller.signal.aborted ? undefined : work(controller.signal)
    })
    .finally(() =>
      useSession.setState(({ task }) => (task?.controller === controller ? { task: undefined } : {})),
    )
  useSession.setState({ task: { controller, done } })
  return done
}

export const stop = () => useSession.getState().task?.controller.abort()

let turnCount = 0

const newTurn = (query: string, settings: Settings, earlier?: Run): Question => ({
  turn: String(++turnCount),
  messages: [...(earlier?.messages ?? []), { role: 'user', content: query }],
  settings,
})

/** Asks what is in the query box, as the next turn. If nothing could run, the question goes back into the box. */
export async function send(): Promise<void> {
  const { draft: query } = useSession.getState()
  useSession.setState({ draft: '', lastSent: query })
  const run = await startTask((signal) => {
    const settings = useSettings.getState()
    if (userOf(useSession.getState().chat) !== settings.userId) openChat()
    const question = newTurn(query, settings, useSession.getState().chat.at(-1))
    return execute({ ...question, usesEndpoint: !!realModelId() }, { signal })
  })
  if (!run) useSession.setState(({ draft }) => ({ draft: draft || query }))
}

type Repeatable = Run & { question: Question }

export const canRerun = (run: Run | undefined): run is Repeatable => !!run?.question && !!run.recording.end

/** Asks a run's question again through the current stack, in the same place of its chat and of the same model. */
export const rerun = ({ question }: Repeatable, changes?: Partial<Settings>) =>
  startTask((signal) => {
    openChatOf(question.turn)
    const settings = { ...question.settings, ...changes }
    return execute(
      { ...question, settings, usesEndpoint: question.usesEndpoint && !!realModelId() },
      { signal },
    )
  })

/** A question on the mock that shows something at work. */
export interface Demo {
  query: string
  settings: Settings
  /** Asks it once beforehand, or until a limit refuses it. */
  lead?: 'once' | 'until-refused'
  /** Starts with no request counted and nothing cached. */
  fresh?: boolean
}

/** Runs a demo as the first turn of a new chat. It never calls a real model, which would cost money. */
export const demonstrate = ({ query, settings, lead, fresh }: Demo) =>
  startTask(async (signal) => {
    const question = { ...newTurn(query, settings), isDemo: true }
    const quick = { ...question, settings: { ...settings, mock: { ...settings.mock, delayMs: 0 } } }
    const leads = lead === 'until-refused' ? BURST.requests : lead ? 1 : 0
    openChat()
    if (fresh) resetLimits()
    for (let count = 0; count < leads; count++) {
      // A cached answer would use up no quota.
      emptyCaches()
      const run = await execute(quick, { signal, unseen: true })
      if (!run || signal.aborted) return
      if (run.recording.end?.outcome === 'blocked') break
      // The first few are spaced out, so that they can be told apart in the sliding window.
      if (leads > 1 && count < 5) await new Promise((resolve) => setTimeout(resolve, BURST.spreadMs / 5))
    }
    // Only the demo that asks twice is about the cache. A hit would hide what any other is there to show.
    if (lead !== 'once') emptyCaches()
    return signal.aborted ? undefined : execute(question, { signal })
  })

const wasCacheHit = ({ recording }: Run) =>
  recording.trace.events.some(({ details }) => details?.some(({ code }) => code === 'cache.hit'))

/** Pins a run, asks its question again through the current stack, and shows the two side by side. */
export async function rerunAndCompare(pinned: Repeatable, changes?: Partial<Settings>): Promise<void> {
  useSession.setState({ pinned })
  // The pinned run may have filled the cache, and a hit would then be the first difference.
  if (!wasCacheHit(pinned)) emptyCaches()
  if (await rerun(pinned, changes)) useSession.setState({ comparing: true })
}
