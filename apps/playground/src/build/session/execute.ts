import { toRecording } from '@stockpilot/devtools/recording'
import type { Message, Trace } from '@stockpilot/hooks'
import { createRunner, type Host } from '../../shared/runner/client'
import type { JobResult } from '../../shared/runner/protocol'
import type { Settings } from '../../shared/stack/settings'
import { useStack } from '../../shared/stack/store'
import { cutShort } from './cut-short'
import { remember } from './history'
import { ask, callModel } from './host'
import { buildReplay, type Run, runIdOf, showRun, useSession } from './store'
import { noteAdmissions, useWindows } from './windows'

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
  const trace: Trace = {
    version: 1,
    runId: '',
    startedAt: new Date().toISOString(),
    content: true,
    events: [],
  }
  let timer: ReturnType<typeof setTimeout> | undefined
  const report = (result?: JobResult): Run => {
    timer = undefined
    const recording = toRecording({ ...trace, events: [...trace.events] })
    const run = {
      recording,
      layers,
      sources,
      settings,
      earlier,
      ...result,
      messages: result?.messages ?? earlier?.at(-1)?.messages,
    }
    onProgress?.(run)
    return run
  }
  const onEvents: Host['onEvents'] = (runId, events) => {
    trace.runId = runId
    for (const event of events) trace.events.push(event)
    noteAdmissions(events, settings.userId, Date.now())
    // Each report reads the whole run, so a longer run is reported less often.
    timer ??= setTimeout(report, trace.events.length / 50)
  }

  signal.addEventListener('abort', runner.stop)
  const end = await runner.run(
    { layers, sources, messages, realModel, ...settings },
    { ask, callModel, onEvents },
  )
  signal.removeEventListener('abort', runner.stop)
  clearTimeout(timer)
  if (end.type === 'done') return report(end.result)
  if (end.type !== 'frozen') return void useSession.setState({ problem: end })

  const { ends, inside } = cutShort(trace)
  const own = layers
    .filter(({ use, enabled }) => enabled !== false && Object.hasOwn(sources, use))
    .map(({ id }) => id)
  const layer = inside.find((id) => own.includes(id ?? '')) ?? (own.length === 1 ? own[0] : undefined)
  trace.events.push(...ends)
  useWindows.setState({ windows: {} })
  if (own.length || !signal.aborted) useSession.setState({ problem: { type: 'frozen', layer } })
  return ends.length ? report() : undefined
}
