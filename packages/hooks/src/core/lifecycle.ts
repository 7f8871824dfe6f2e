import { callHook, callHooks } from './hooks.js'
import type { Awaitable, RunOutcome } from './middleware.js'
import { type RunState, resultOf } from './run-state.js'
import { andThen, check, end, enter, follow, perform, type Step } from './step.js'

/** After an abort, each cleanup hook is given this long before the run stops waiting for it. */
const CLEANUP_GRACE_MS = 100

/** Waits for a cleanup hook, but not for long once the caller has stopped the run. */
async function withinGrace(pending: Promise<unknown>, caller: Step): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined
  await new Promise((resolve) => {
    pending.then(resolve, resolve)
    caller.reject = () => {
      timer = setTimeout(resolve, CLEANUP_GRACE_MS)
    }
    if (caller.failed) caller.reject(caller.value)
  })
  caller.reject = undefined
  clearTimeout(timer)
}

/** The step that stands for the caller's wish: cancelling it stops the run. */
export const callerOf = (run: RunState): Step => enter({ run, attempt: 1, seq: 0 })

/** Runs `body` between every `beforeAgent` and the cleanup hooks. */
export async function execute<T>(
  caller: Step,
  signal: AbortSignal | undefined,
  body: (work: Step) => Awaitable<T>,
): Promise<T> {
  const { run, parent: root } = caller as Step & { parent: Step }
  const { plan, emit, userId, role } = run
  const work = enter(caller)
  let entered = -1
  let value: unknown
  emit?.({
    type: 'run-start',
    before: [...run.messages],
    userId,
    role,
    layers: plan().map(({ id, middleware }) => ({ id, name: middleware.name })),
  })
  if (signal) follow(caller, signal)
  try {
    value = await perform(work, () =>
      andThen(callHooks(work, 'beforeAgent', undefined), () => {
        check(work)
        entered = Infinity
        return body(work) as T
      }),
    )
  } catch (error) {
    value = error
    // Until every `beforeAgent` has passed, the newest step is that of the innermost layer reached.
    entered = Math.max(entered, work.child?.layer?.index ?? -1)
  }

  const { failed, outcome: how = 'passed' } = work
  const error = failed ? value : undefined
  const status = failed ? (how === 'blocked' ? 'refused' : how) : 'success'
  const outcome = { status, error, ...resultOf(run) } as RunOutcome
  for (const hook of ['onError', 'afterAgent'] as const) {
    if (hook === 'onError' && (!failed || how === 'cancelled')) continue
    for (const layer of [...plan(hook)].reverse()) {
      if (layer.index > entered) continue
      // A throw shows in the hook's event, and changes nothing else.
      try {
        const pending = callHook(root, layer, hook, hook === 'onError' ? error : outcome)
        if (!(pending instanceof Promise)) continue
        await withinGrace(pending, caller)
      } catch {}
    }
  }
  end(caller, value)
  end(root, value)
  emit?.({ type: 'run-end', outcome: how, after: outcome, error })
  if (failed) throw value
  return value as T
}
