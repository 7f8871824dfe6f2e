import type { Message } from '@stockpilot/hooks'
import { realModelId } from '../../shared/endpoint/connection'
import { type Settings, useSettings } from '../../shared/stack/settings'
import { execute, present, type Question, resetLimits } from './execute'
import { type Run, useSession } from './store'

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

/** Asks the next question of the conversation. */
export const send = (query: string) =>
  startTask((signal) => {
    const { latest } = useSession.getState()
    const question: Question = {
      messages: [...(latest?.messages ?? []), { role: 'user', content: query }],
      settings: useSettings.getState(),
      earlier: latest ? [...(latest.earlier ?? []), latest] : [],
      realModel: realModelId(),
    }
    return execute(question, signal, present)
  })

/** Asks a run's question again through the current stack, with the same user, role and seed. */
export const rerun = (
  { recording, settings = useSettings.getState(), earlier }: Run,
  changes?: Partial<Settings>,
) =>
  startTask((signal) => {
    const messages = recording.start?.before as Message[]
    // A run on the mock is repeated on the mock, which alone has a seed.
    const wasMock = recording.trace.events.some(({ target }) => target === 'mock')
    const realModel = wasMock ? undefined : realModelId()
    return execute({ messages, settings: { ...settings, ...changes }, earlier, realModel }, signal, present)
  })

export const canRerun = (run: Run | undefined): run is Run => !!run?.settings && !!run.recording.end

/** A question on the mock that shows something at work. */
export interface Demo {
  query: string
  settings: Settings
  /** Asks it once beforehand, or until a limit refuses it. */
  lead?: 'once' | 'until-refused'
  /** Starts with no request counted and nothing cached. */
  fresh?: boolean
}

/** Runs a demo as the first turn of a new conversation. It never calls a real model, which would cost money. */
export const demonstrate = ({ query, settings, lead, fresh }: Demo) =>
  startTask(async (signal) => {
    const question: Question = { messages: [{ role: 'user', content: query }], settings }
    const quick = { ...question, settings: { ...settings, mock: { ...settings.mock, delayMs: 0 } } }
    const leads = lead === 'until-refused' ? BURST.requests : lead ? 1 : 0
    useSession.setState({ draft: query })
    if (fresh) resetLimits()
    for (let count = 0; count < leads; count++) {
      const run = await execute(quick, signal)
      if (!run || signal.aborted) return
      if (run.recording.end?.outcome === 'blocked') break
      // The first few are spaced out, so that they can be told apart in the sliding window.
      if (leads > 1 && count < 5) await new Promise((resolve) => setTimeout(resolve, BURST.spreadMs / 5))
    }
    return signal.aborted ? undefined : execute(question, signal, present)
  })

/** Pins a run, asks its question again through the current stack, and shows the two side by side. */
export async function rerunAndCompare(pinned: Run, changes?: Partial<Settings>): Promise<void> {
  useSession.setState({ pinned })
  if (await rerun(pinned, changes)) useSession.setState({ comparing: true })
}
