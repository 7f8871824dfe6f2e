import type { TraceEvent } from '@stockpilot/hooks'
import { create } from 'zustand'
import type { StackLayer } from '../../shared/stack/store'

/** One user's sliding window in one `rateLimit` layer, as that layer's notes have told it. */
export interface SlidingWindow {
  layer: StackLayer
  userId: string
  limit: number
  windowMs: number
  /** When each request that still counts was admitted, in milliseconds since 1970. */
  admitted: number[]
}

export const useWindows = create<{ windows: Record<string, SlidingWindow> }>(() => ({ windows: {} }))

/** Whether a window's layer is still in the stack, unedited. An edited layer starts with nothing counted. */
export const isCurrent = ({ layer }: SlidingWindow, layers: readonly StackLayer[]) =>
  layers.some((other) => JSON.stringify(other) === JSON.stringify(layer))

export const forgetEdited = (layers: readonly StackLayer[]) =>
  useWindows.setState(({ windows }) => ({
    windows: Object.fromEntries(Object.entries(windows).filter(([, window]) => isCurrent(window, layers))),
  }))

export function noteAdmissions(
  events: readonly TraceEvent[],
  layers: readonly StackLayer[],
  userId: string,
): void {
  for (const event of events) {
    const note = event.details?.find(({ code }) => code === 'rateLimit.admitted')
    const layer = note && layers.find(({ id }) => id === event.layer)
    if (!layer) continue
    useWindows.setState(({ windows }) => {
      const key = JSON.stringify([layer.id, userId])
      const admitted = [...(windows[key]?.admitted ?? []), Date.now()].slice(-Number(note.used))
      const limits = { limit: Number(note.limit), windowMs: Number(note.windowSeconds) * 1000 }
      return { windows: { ...windows, [key]: { layer, userId, admitted, ...limits } } }
    })
  }
}
