import { callHook, callHooks } from './hooks.js'
import type { Awaitable, RunOutcome } from './middleware.js'
import type { Layer } from './plan.js'
import type { RunState } from './run-state.js'
import { ignore, Step } from './step.js'

/** After an abort, each cleanup hook is given this long before the run stops waiting for it. */
const CLEANUP_GRACE_MS = 100

/** Gives up on `step` shortly after the caller has stopped the run. Returns what ends the watch. */
function limitAfterAbort(step: Step, caller: Step): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  caller.reject = (reason) => {
    timer = setTimeout(() => step.fail(reason, true), CLEANUP_GRACE_MS)
  }
  if (caller.failed) caller.reject(caller.value)
  return () => {
    caller.reject = undefined
    clearTimeout(timer)
  }
}

/** Calls `onError` or `afterAgent`. A throw shows in the hook's event, and changes nothing else. */
function cleanUp(caller: Step, layer: Layer, hook: 'onError' | 'afterAgent', value: unknown) {
  const scope = new Step(caller.run, undefined, 'scope')
  scope.seq = 0
  try {
    const pending = callHook(scope, layer, hook, value)
    if (pending instanceof Promise) return pending.catch(ignore).then(limitAfterAbort(scope, caller))
  } catch {}
}

/** Makes every layer's state before any error surfaces, so that the observers can still report it. */
function start(run: RunState): void {
  const errors: unknown[] = []
  for (const { middleware, index } of run.plan.state) {
    try {
      run.states[index] = middleware.state?.()
    } catch (error) {
      errors.push(error)
    }
  }
  if (run.observed) {
    const { messages, userId, role } = run
    const layers = run.plan.layers.map(({ id, middleware }) => ({ id, name: middleware.name }))
    run.emit({ type: 'run-start', before: [...messages], userId, role, layers })
  }
  if (errors.length) throw errors[0]
}

const STATUS = { blocked: 'refused', cancelled: 'cancelled' } as Record<string, 'refused' | 'cancelled'>

/** Runs `body` between every `beforeAgent` and the cleanup hooks. */
export async function execute<T>(
  run: RunState,
  signal: AbortSignal | undefined,
  body: (work: Step) => Awaitable<T>,
): Promise<T> {
  const { root, plan } = run
  const work = root.enter('scope')
  let entered = -1
  let value: T | undefined
  let outcome: RunOutcome
  try {
    start(run)
    root.follow(signal)
    value = await work.perform(() => {
      const checked = callHooks(work, plan.beforeAgent, 'beforeAgent', undefined)
      const proceed = () => {
        work.check()
        entered = Infinity
        return body(work)
      }
      return checked ? (checked as Promise<void>).then(proceed) : proceed()
    })
    outcome = { status: 'success', ...run.result() }
  } catch (error) {
    work.fail(error)
    // Until every `beforeAgent` has passed, the newest step is that of the innermost layer reached.
    entered = Math.max(entered, work.child?.layer?.index ?? -1)
    outcome = { status: STATUS[work.outcome as string] ?? 'failed', error, ...run.result() }
  }

  const { status, error } = outcome
  const failed = status === 'failed' || status === 'refused'
  for (const hook of failed ? (['onError', 'afterAgent'] as const) : (['afterAgent'] as const)) {
    for (let index = plan[hook].length; index--; ) {
      const layer = plan[hook][index] as Layer
      const pending =
        layer.index <= entered && cleanUp(root, layer, hook, hook === 'onError' ? error : outcome)
      if (pending) await pending
    }
  }
  root.end(value)
  if (run.observed) run.emit({ type: 'run-end', outcome: work.outcome ?? 'passed', after: outcome, error })
  if (status === 'success') return value as T
  throw error
}
