/** A timer that does not keep a Node process alive. */
export function backgroundTimer(callback: () => void, ms: number): ReturnType<typeof setTimeout> {
  const timer = setTimeout(callback, ms)
  ;(timer as { unref?(): void }).unref?.()
  return timer
}

type ExitEvents = Record<'on' | 'off', (event: 'beforeExit', listener: () => void) => unknown>

/** The process is shared, so one listener serves all: Node warns of more than ten. */
const dueOnExit = new Set<() => void>()

function onExit(): void {
  for (const callback of dueOnExit) callback()
}

/** Calls back after `ms`, or sooner if a Node process has nothing else left to do. Returns what cancels it. */
export function afterOrOnExit(callback: () => void, ms: number): () => void {
  const { process } = globalThis as { process?: Partial<ExitEvents> }
  const timer = backgroundTimer(fire, ms)
  if (!dueOnExit.size) process?.on?.('beforeExit', onExit)
  dueOnExit.add(fire)

  function cancel(): void {
    clearTimeout(timer)
    dueOnExit.delete(fire)
    if (!dueOnExit.size) process?.off?.('beforeExit', onExit)
  }

  function fire(): void {
    cancel()
    callback()
  }

  return cancel
}
