import type { ApprovalDecision, ModelPart, ModelRequest, ToolCall, TraceEvent } from '@stockpilot/hooks'
import type { Job, ModelFailure } from './protocol'
import { openSandbox, type Sandbox, type SandboxMessage } from './sandbox'

/** What the page does for a run. */
export interface Host {
  onEvents(runId: string, events: TraceEvent[]): void
  ask(call: ToolCall, signal: AbortSignal): Promise<ApprovalDecision>
  /** Calls the real model. It reports a failure through `emit`, and never rejects. */
  callModel(
    request: Omit<ModelRequest, 'model'>,
    signal: AbortSignal,
    emit: (reply: { part?: ModelPart; failure?: ModelFailure }) => void,
  ): Promise<void>
}

export type JobEnd = Extract<SandboxMessage, { type: 'done' | 'unusable' | 'frozen' | 'unavailable' }>

/** How long a stopped run may take to clean up before its worker is ended. */
const STOP_GRACE_MS = 2000

/** Runs jobs, one at a time, in a worker that starts with the first and lasts until `reset` or a freeze. */
export function createRunner() {
  let sandbox: Sandbox | undefined
  let current: { job: Job; host: Host; finish(end: JobEnd): void } | undefined
  const exchanges = new Map<number, AbortController>()

  function signalFor(id: number): AbortSignal {
    const controller = new AbortController()
    exchanges.set(id, controller)
    return controller.signal
  }

  function handle(message: SandboxMessage): void {
    if (message.type === 'frozen' || message.type === 'unavailable') sandbox = undefined
    if (!current) return
    const { job, host, finish } = current
    switch (message.type) {
      case 'events':
        host.onEvents(message.runId, message.events)
        break
      case 'ask':
        host
          .ask(message.call, signalFor(message.id))
          .then((decision) => sandbox?.send({ type: 'decision', id: message.id, decision }))
        break
      case 'model-request':
        if (!job.realModel) break
        host.callModel(message.request, signalFor(message.id), (reply) =>
          sandbox?.send({ type: 'model-part', id: message.id, ...reply }),
        )
        break
      case 'withdrawn':
        exchanges.get(message.id)?.abort()
        break
      case 'done':
      case 'unusable':
      case 'frozen':
      case 'unavailable':
        for (const exchange of exchanges.values()) exchange.abort()
        exchanges.clear()
        current = undefined
        finish(message)
    }
  }

  /** Ends the worker, and with it every limit's count and every cached answer. */
  function reset(): void {
    sandbox?.close()
    handle({ type: 'frozen' })
  }

  return {
    reset,
    run: (job: Job, host: Host) =>
      new Promise<JobEnd>((finish) => {
        current = { job, host, finish }
        sandbox ??= openSandbox(handle)
        sandbox.send({ type: 'run', job })
      }),
    stop(): void {
      const stopped = current
      if (!stopped) return
      sandbox?.send({ type: 'stop' })
      setTimeout(() => current === stopped && reset(), STOP_GRACE_MS)
    },
  }
}
