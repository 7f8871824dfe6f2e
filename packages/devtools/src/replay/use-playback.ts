import { useEffect } from 'react'
import { advance } from './pace'
import { moveTo, useReplay, useReplayStore } from './store'

/** Moves the cursor while the replay is in motion. With reduced motion, a new run shows as fast as it arrives. */
export function usePlayback(): void {
  const store = useReplayStore()
  const motion = useReplay((replay) => replay.motion)
  useEffect(() => {
    if (!motion) return
    const isInstant = motion === 'revealing' && matchMedia('(prefers-reduced-motion: reduce)').matches
    let since = performance.now()
    let frame = requestAnimationFrame(function tick() {
      const replay = store.getState()
      if (replay.motion !== motion) return
      const now = performance.now()
      const { cursor, spare } = advance(replay, isInstant ? Number.MAX_VALUE : now - since)
      since = now - spare
      if (cursor !== replay.cursor) {
        if (motion === 'playing') moveTo(store, cursor, motion)
        else store.setState({ cursor })
      }
      if (replay.recording?.end && cursor >= replay.recording.steps.length - 1)
        store.setState({ motion: undefined })
      frame = requestAnimationFrame(tick)
    })
    return () => cancelAnimationFrame(frame)
  }, [store, motion])
}
