/** How long a streaming change may wait to be shown: about 30 renders a second. */
const FRAME_MS = 32

/** A store whose readers see a stream of changes a frame at a time, however fast they come. */
export function throttledStore<State extends object>(initial: State) {
  const listeners = new Set<(state: State) => void>()
  let shown = initial
  let latest = initial
  let frame: { since: number; timer: ReturnType<typeof setTimeout> } | undefined

  function publish() {
    clearTimeout(frame?.timer)
    frame = undefined
    shown = latest
    for (const listener of listeners) {
      try {
        listener(shown)
      } catch (error) {
        // A reader's fault, such as a full localStorage, must not pass for the run's.
        console.error(error)
      }
    }
  }

  return {
    subscribe(listener: (state: State) => void) {
      listeners.add(listener)
      listener(shown)
      return () => void listeners.delete(listener)
    },
    /** The state as readers were last told of it. */
    shown: () => shown,
    latest: () => latest,
    /** Changes the state, and tells readers now. */
    set(change: Partial<State>) {
      latest = { ...latest, ...change }
      publish()
    },
    /**
     * Changes the state, and tells readers with the next frame. A source that never waits would starve timers,
     * paint and clicks, so once the frame is overdue this gives a promise for the source to await.
     */
    stream(change: Partial<State>): Promise<void> | undefined {
      latest = { ...latest, ...change }
      const now = performance.now()
      frame ??= { since: now, timer: setTimeout(publish, FRAME_MS) }
      if (now - frame.since > 2 * FRAME_MS) return new Promise((resolve) => setTimeout(resolve))
    },
  }
}

export type ThrottledStore<State extends object> = ReturnType<typeof throttledStore<State>>
