import type { Message, Trace } from '@stockpilot/hooks'
import { remember } from '../history/history'
import { noteAdmissions, useWindows } from '../meters/windows'
import { toRecording } from '../recording/recording'
import { createRunner } from '../runner/client'
import { useStack } from '../stack/store'
import { ask, callModel } from './host'
import type { Settings } from './settings'
import { buildReplay, type Run, type RunProblem, runIdOf, showRun, useSession } from './store'

export interface Question {
  messages: Message[]
  settings: Settings
  earlier?: Run[]
  realModel?: string
}

const runner = createRunner()

/** Forgets every limit's count and every cached answer. */
export function resetLimits(): void {
  runner.reset()
  useWindows.setState({ windows: {} })
}

/** Ends the trace of a run whose worker was ended, and finds the user's own layer that it stopped in. */
function cutShort(trace: Trace, own: readonly string[]): { trace: Trace; problem: RunProblem } {
  const open = [...toRecording(trace).spans.values()].filter((span) => !span.end)
  const suspect = open.findLast(({ start }) => own.includes(start.layer ?? ''))?.start.layer
  const { seq = 0, time = 0 } = trace.events.at(-1) ?? {}
  const ends = open.reverse().map(({ start, kind }, index) => ({
    ...start,
    type: `${kind}-end` as const,
    seq: seq + 1 + index,
    time,
    start: start.seq,
    outcome: 'cancelled' as const,
  }))
  const end = { type: 'run-end', seq: seq + 1 + ends.length, time, outcome: 'cancelled' } as const
  return {
    trace: { ...trace, events: trace.events.length ? [...trace.events, ...ends, end] : [] },
    problem: { type: 'frozen', layer: suspect ?? (own.length === 1 ? own[0] : undefined) },
  }
}

/** Makes a run the newest turn. The timeline follows it, unless the user has moved on to another run. */
export function present(run: Run): void {
  const { latest, shown } = useSession.getState()
  useSession.setState({ latest: run })
  if (runIdOf(latest) !== runIdOf(run)) showRun(run, true)
  else if (runIdOf(shown) === runIdOf(run)) {
    useSession.setState({ shown: run })
    buildReplay.setState({ recording: run.recording })
  }
  if (run.redacted && run.settings) remember({ trace: run.redacted, settings: run.settings })
}

/** Runs one question through the current stack. `onProgress` gets the run as it grows, and once it has ended. */
export async function execute(
  { messages, settings, earlier, realModel }: Question,
  signal: AbortSignal,
  onProgress?: (run: Run) => void,
): Promise<Run | undefined> {
  const { layers, sources } = useStack.getState()
  let trace: Trace = { version: 1, runId: '', startedAt: new Date().toISOString(), content: true, events: [] }
  const report = (fields?: Partial<Run>) => {
    const run = {
      recording: toRecording(trace),
      layers,
      sources,
      settings,
      earlier,
      messages: earlier?.at(-1)?.messages,
      ...fields,
    }
    onProgress?.(run)
    return run
  }
  signal.addEventListener('abort', runner.stop)
  const end = await runner.run(
    { layers, sources, messages, realModel, ...settings },
    {
      ask,
      callModel,
      onEvents(runId, events) {
        trace = { ...trace, runId, events: trace.events.concat(events) }
        noteAdmissions(events, settings.userId, Date.now())
        report()
      },
    },
  )
  signal.removeEventListener('abort', runner.stop)
  if (end.type === 'done') {
    const { messages: next, ...result } = end.result
    return report({ ...result, ...(next && { messages: next }) })
  }
  if (end.type !== 'frozen') return void useSession.setState({ problem: end })
  const own = layers.filter(({ use, enabled }) => enabled !== false && Object.hasOwn(sources, use))
  const stopped = cutShort(
    trace,
    own.map(({ id }) => id),
  )
  trace = stopped.trace
  useWindows.setState({ windows: {} })
  useSession.setState({ problem: stopped.problem })
  return trace.events.length ? report() : undefined
}
