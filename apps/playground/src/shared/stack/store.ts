import { defaultStack, type LayerJson, type StackJson } from '@stockpilot/hooks/stack'
import { create } from 'zustand'
import { type Settings, useSettings } from './settings'

const UNDO_DEPTH = 50

/** The name of a layer that the user writes. Exported code uses it in an identifier. */
export const layerName = /^[A-Za-z][A-Za-z\d]{0,39}$/

/** A layer being edited always has an id: it names the layer's lane and its events. */
export type StackLayer = LayerJson & { id: string }

/** What the user builds, and what Undo brings back. */
export interface Workbench {
  layers: StackLayer[]
  /** The source of each layer that the user wrote, by the name in its `use`. */
  sources: Record<string, string>
}

/** A step of Undo. One that a preset or a link made also has the settings that they replaced. */
export interface Step extends Workbench {
  settings?: Settings
}

interface StackState extends Workbench {
  past: Step[]
  future: Step[]
  /** What the last edit changed, so that typing in one field is one step of Undo. */
  lastEdit?: string
}

/** `base`, numbered from 2 on if that is taken. */
export function freeName(base: string, taken: readonly (string | undefined)[], separator = '#'): string {
  let name = base
  for (let count = 2; taken.includes(name); count++) name = `${base}${separator}${count}`
  return name
}

export function withIds(layers: readonly LayerJson[]): StackLayer[] {
  const taken = layers.map((layer) => layer.id)
  return layers.map((layer) => {
    const id = layer.id ?? freeName(layer.use, taken)
    taken.push(id)
    return { ...layer, id }
  })
}

/** The JSON that `loadStack` reads. */
export const toStackJson = (layers: readonly StackLayer[]): StackJson => ({
  version: 1,
  layers: layers.map(({ use, id, ...rest }) => (id === use ? { use, ...rest } : { use, id, ...rest })),
})

export const useStack = create<StackState>(() => ({
  layers: withIds(defaultStack.layers),
  sources: {},
  past: [],
  future: [],
}))

const workbenchOf = ({ layers, sources }: Workbench): Workbench => ({ layers, sources })

/** Makes one undoable edit. Edits in a row with the same `key` are undone together. */
export function editStack(change: (current: Workbench) => Partial<Workbench>, key?: string): void {
  useStack.setState((state) => ({
    ...change(state),
    past: key && key === state.lastEdit ? state.past : [...state.past, workbenchOf(state)].slice(-UNDO_DEPTH),
    future: [],
    lastEdit: key,
  }))
}

/** Opens another stack, and with it other settings, as one undoable edit. */
export function replaceStack(stack: StackJson, settings?: Settings): void {
  editStack(() => ({ layers: withIds(stack.layers) }))
  if (!settings) return
  useStack.setState(({ past }) => ({
    past: past.with(-1, { ...(past.at(-1) as Step), settings: useSettings.getState() }),
  }))
  useSettings.setState(settings)
}

export const updateLayer = (id: string, fields: Partial<LayerJson>, key?: string) =>
  editStack(
    ({ layers }) => ({
      layers: layers.map((layer) => (layer.id === id ? { ...layer, ...fields, id } : layer)),
    }),
    key && `${id}/${key}`,
  )

export const removeLayer = (id: string) =>
  editStack(({ layers }) => ({ layers: layers.filter((layer) => layer.id !== id) }))

/** Applies a step's settings, and gives the step that leads back to the present. */
function exchange({ settings }: Step): Step {
  const back = { ...workbenchOf(useStack.getState()), settings: settings && useSettings.getState() }
  if (settings) useSettings.setState(settings)
  return back
}

export function undo(): void {
  const { past, future, sources } = useStack.getState()
  const step = past.at(-1)
  if (!step) return
  useStack.setState({
    future: [...future, exchange(step)],
    past: past.slice(0, -1),
    layers: step.layers,
    // A layer that the user wrote leaves the stack, but its code stays in the palette.
    sources: { ...sources, ...step.sources },
    lastEdit: undefined,
  })
}

export function redo(): void {
  const { past, future } = useStack.getState()
  const step = future.at(-1)
  if (!step) return
  useStack.setState({
    past: [...past, exchange(step)],
    future: future.slice(0, -1),
    ...workbenchOf(step),
    lastEdit: undefined,
  })
}
