import type { TraceEvent } from '@stockpilot/hooks'
import { create } from 'zustand'

/** One user's sliding window in one `rateLimit` layer, as that layer's notes have told it. */
export interface SlidingWindow {
  layer: string
  userId: string
  limit: number
  windowMs: number
  /** When each request that still counts was admitted, in milliseconds since 1970. */
  admitted: number[]
}

export const useWindows = create<{ windows: Record<string, SlidingWindow> }>(() => ({ windows: {} }))

export function noteAdmissions(events: readonly TraceEvent[], userId: string, now: number): void {
  for (const { layer = '', details } of events) {
    const note = details?.find(({ code }) => code === 'rateLimit.admitted')
    if (!note) continue
    useWindows.setState(({ windows }) => {
      const key = JSON.stringify([layer, userId])
      const admitted = [...(windows[key]?.admitted ?? []), now].slice(-Number(note.used))
      const limits = { limit: Number(note.limit), windowMs: Number(note.windowSeconds) * 1000 }
      return { windows: { ...windows, [key]: { layer, userId, admitted, ...limits } } }
    })
  }
}
