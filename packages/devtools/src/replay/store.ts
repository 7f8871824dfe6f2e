import { createContext, useContext } from 'react'
import { createStore, type StoreApi, useStore } from 'zustand'
import type { Recording } from '../recording/recording'
import type { Span } from '../recording/span'

export type Axis = 'steps' | 'time'

export const SPEEDS = [0.25, 0.5, 1, 2, 4]
export const MAX_ZOOM = 1024

/** One viewer's place in one run. */
export interface Replay {
  recording?: Recording
  /** The index of the step that the cursor is on. */
  cursor: number
  /** `revealing` shows a run as it arrives and leaves the selection alone; `playing` selects each step. */
  motion?: 'revealing' | 'playing'
  speed: number
  axis: Axis
  zoom: number
  /** A span of the run by its `seq`, or a layer of the stack by its id. */
  selected?: { seq: number; layer?: undefined } | { layer: string; seq?: undefined }
}

export type ReplayStore = StoreApi<Replay>

const lastStep = (recording?: Recording) => Math.max(0, (recording?.steps.length ?? 0) - 1)

export const createReplay = (recording?: Recording): ReplayStore =>
  createStore<Replay>(() => ({ recording, cursor: lastStep(recording), speed: 1, axis: 'steps', zoom: 1 }))

/** Opens a run at its end or, with `reveal`, at its start and moving. */
export function openRecording(
  store: ReplayStore,
  recording: Recording | undefined,
  { reveal = false } = {},
): void {
  const cursor = reveal ? 0 : lastStep(recording)
  store.setState({
    recording,
    cursor,
    motion: reveal ? 'revealing' : undefined,
    selected: undefined,
    zoom: 1,
  })
}

/** Shows more of the same run. A cursor that was at its end stays at the end. */
export function growRecording(store: ReplayStore, recording: Recording): void {
  store.setState((replay) => {
    const follows = replay.cursor >= lastStep(replay.recording) && replay.motion !== 'playing'
    return { recording, cursor: follows ? lastStep(recording) : replay.cursor }
  })
}

/** Puts the cursor on a step and selects it. */
export function moveTo(store: ReplayStore, step: number, motion?: Replay['motion']): void {
  const { recording } = store.getState()
  const cursor = Math.max(0, Math.min(lastStep(recording), step))
  const span = recording?.steps[cursor]?.span
  // At the end of a run that is still under way, the cursor goes on following it.
  const follows = !motion && !recording?.end && step >= lastStep(recording)
  store.setState({
    cursor,
    motion: follows ? 'revealing' : motion,
    selected: span && { seq: span.start.seq },
  })
}

export function togglePlay(store: ReplayStore): void {
  const { recording, cursor, motion } = store.getState()
  if (motion) store.setState({ motion: undefined })
  else moveTo(store, recording?.end && cursor >= lastStep(recording) ? 0 : cursor, 'playing')
}

export const zoomBy = (store: ReplayStore, factor: number) =>
  store.setState(({ zoom }) => ({ zoom: Math.max(1, Math.min(MAX_ZOOM, zoom * factor)) }))

export const selectSpan = (store: ReplayStore, span: Span) =>
  store.setState(({ motion }) => ({
    selected: { seq: span.start.seq },
    motion: motion === 'playing' ? undefined : motion,
  }))

export const ReplayContext = createContext<ReplayStore | undefined>(undefined)

export const useReplayStore = () => useContext(ReplayContext) as ReplayStore

export const useReplay = <Value>(select: (replay: Replay) => Value): Value =>
  useStore(useReplayStore(), select)

/** The `seq` of the last event that has happened at the cursor. */
export const useUntil = (): number =>
  useReplay(({ recording, cursor }) => recording?.steps[cursor]?.until ?? -1)
