import type { KeyboardEvent } from 'react'
import { moveTo, type ReplayStore, togglePlay, zoomBy } from './store'

/** Works the replay from the keyboard: arrows step, Home and End jump, Space plays, + and - zoom. */
export function handleReplayKey(store: ReplayStore, event: KeyboardEvent): void {
  const { cursor } = store.getState()
  const onButton = event.target instanceof HTMLButtonElement
  const actions: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => moveTo(store, cursor - 1),
    ArrowRight: () => moveTo(store, cursor + 1),
    Home: () => moveTo(store, 0),
    End: () => moveTo(store, Infinity),
    ' ': onButton ? undefined : () => togglePlay(store),
    '+': () => zoomBy(store, 2),
    '=': () => zoomBy(store, 2),
    '-': () => zoomBy(store, 0.5),
  }
  const action = actions[event.key]
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  action()
}
