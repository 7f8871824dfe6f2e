import { andThen } from './async.js'
import { callHook, callHooks, keepInput } from './hooks.js'
import type { RunOutcome, RunResult } from './middleware.js'
import { resultOf } from './run-state.js'
import { Step } from './step.js'

/** After an abort, each cleanup hook is given this long before the run stops waiting for it. */
const CLEANUP_GRACE_MS = 100

/** Waits for a cleanup hook, but not for long once the caller has stopped the run. */
async function withinGrace(pending: Promise<unknown>, caller: Step): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined
  await new Promise((resolve) => {
    const startGrace = () => {
      timer = setTimeout(resolve, CLEANUP_GRACE_MS)
    }
    pending.then(resolve, resolve)
    caller.onFailure = startGrace
    if (caller.failure) startGrace()
  })
  clearTimeout(timer)
}

/** One run from start to end: every `beforeAgent`, the work, then cleanup exactly once. */
export async function execute(
  caller: Step,
  signal: AbortSignal | undefined,
  body: (work: Step) => unknown,
): Promise<RunResult> {
  const { run } = caller
  const { plan } = run
  const work = caller.enter()
  let isInside = false
  run.emit?.({
    type: 'run-start',
    before: [...run.messages],
    shared: run.shared,
    parentRunId: run.parentRunId,
    userId: run.userId,
    role: run.role,
    layers: plan.layers.map(({ id, middleware }) => ({ id, name: middleware.name })),
  })
  if (signal) caller.follow(signal)
  try {
    await work.perform(() =>
      andThen(callHooks(work, plan.beforeAgent, undefined as never, keepInput), () => {
        work.throwIfOver()
        isInside = true
        return body(work)
      }),
    )
  } catch {
    // The step has kept the error. It is thrown after the cleanup.
  }

  const { failure } = work
  const error = failure?.error
  const status = failure?.outcome === 'blocked' ? 'refused' : (failure?.outcome ?? 'success')
  const outcome = Object.assign(resultOf(run), { status, error }) as RunOutcome
  // Until every `beforeAgent` has passed, the newest step is that of the innermost layer reached.
  const innermost = isInside ? Infinity : (work.lastChild?.hook?.index ?? -1)
  // A root of its own, since cleanup outlives a failure or an abort.
  const cleanup = Step.root(run)
  const hooks = failure && status !== 'cancelled' ? [...plan.onError, ...plan.afterAgent] : plan.afterAgent
  for (const hook of hooks) {
    if (hook.index > innermost && !hook.middleware.witness) continue
    try {
      const pending = callHook(cleanup, hook, hook.name === 'onError' ? error : outcome, keepInput)
      if (pending instanceof Promise) await withinGrace(pending, caller)
    } catch {
      // A throw shows in the hook's event, and changes nothing else.
    }
  }
  caller.succeed()
  cleanup.succeed()
  run.emit?.({ type: 'run-end', outcome: failure?.outcome ?? 'passed', after: outcome, error })
  if (failure) throw error
  return resultOf(run)
}
