import { toRecording } from '@stockpilot/devtools/recording'
import type { Trace } from '@stockpilot/hooks'
import { realModelId, useConnection } from '../../shared/endpoint/connection'
import { createRunner, type Host } from '../../shared/runner/client'
import type { JobResult } from '../../shared/runner/protocol'
import { useStack, type Workbench } from '../../shared/stack/store'
import { present } from './chats'
import { cutShort } from './cut-short'
import { remember } from './history'
import { ask, callModel } from './host'
import { type Question, type Run, useSession } from './store'
import { forgetEdited, noteAdmissions, useWindows } from './windows'

const runner = createRunner()

/** The model whose answers the worker's caches hold. */
let cachedModel: string | undefined

/** Forgets every limit's count and every cached answer. */
export function resetLimits(): void {
  runner.reset()
  useWindows.setState({ windows: {} })
}

/** Makes the next run find every cache empty. */
export function emptyCaches(): void {
  cachedModel = undefined
}

/** A cache tells models apart by name alone, so it is emptied when the endpoint or the mock's behaviour changes. */
function changesModel({ usesEndpoint, settings: { mock } }: Question): boolean {
  const { baseURL, modelId } = useConnection.getState()
  const previous = cachedModel
  cachedModel = JSON.stringify(usesEndpoint ? [baseURL, modelId] : [mock.behaviour, mock.seed])
  return cachedModel !== previous
}

/** Closes the trace of a run whose worker was ended, and says which of the user's layers it was stuck in. */
function closeFrozen(trace: Trace, { layers, sources }: Workbench, signal: AbortSignal): void {
  const { ends, inside } = cutShort(trace)
  const own = layers
    .filter(({ use, enabled }) => enabled !== false && Object.hasOwn(sources, use))
    .map(({ id }) => id)
  const layer = inside.find((id) => own.includes(id ?? '')) ?? (own.length === 1 ? own[0] : undefined)
  trace.events.push(...ends)
  useWindows.setState({ windows: {} })
  if (own.length || !signal.aborted) useSession.setState({ problem: { type: 'frozen', layer } })
}

/** Runs one question through the current stack. An `unseen` run reaches neither the screen nor the history. */
export async function execute(
  question: Question,
  { signal, unseen }: { signal: AbortSignal; unseen?: boolean },
): Promise<Run | undefined> {
  const { messages, settings, usesEndpoint } = question
  const { layers, sources } = useStack.getState()
  const startedAt = new Date().toISOString()
  const trace: Trace = { version: 1, runId: '', startedAt, content: true, events: [] }
  let timer: ReturnType<typeof setTimeout> | undefined
  const report = (result?: JobResult): Run => {
    timer = undefined
    const recording = toRecording({ ...trace, events: [...trace.events] })
    const run = {
      recording,
      layers,
      sources,
      question,
      ...result,
      messages: result?.messages ?? messages.slice(0, -1),
    }
    if (unseen) return run
    present(run)
    if (result?.redacted)
      remember({ trace: result.redacted, settings, standIns: result.standIns, usesEndpoint })
    return run
  }
  const onEvents: Host['onEvents'] = (runId, events) => {
    trace.runId = runId
    for (const event of events) trace.events.push(event)
    noteAdmissions(events, layers, settings.userId)
    // Each report reads the whole run, so a longer run is reported less often.
    timer ??= setTimeout(report, trace.events.length / 50)
  }

  forgetEdited(layers)
  signal.addEventListener('abort', runner.stop)
  const realModel = usesEndpoint ? realModelId() : undefined
  const end = await runner.run(
    { layers, sources, messages, realModel, emptyCache: changesModel(question), ...settings },
    { ask, callModel, onEvents },
  )
  signal.removeEventListener('abort', runner.stop)
  clearTimeout(timer)
  if (end.type === 'done') return report(end.result)
  if (end.type !== 'frozen') return void useSession.setState({ problem: end })
  closeFrozen(trace, { layers, sources }, signal)
  return trace.events.length ? report() : undefined
}
