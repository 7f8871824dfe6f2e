import { defaultStack, type LayerJson, type StackJson } from '@stockpilot/hooks/stack'
import { create } from 'zustand'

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

interface StackState extends Workbench {
  past: Workbench[]
  future: Workbench[]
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

export const replaceStack = (stack: StackJson) => editStack(() => ({ layers: withIds(stack.layers) }))

export const updateLayer = (id: string, fields: Partial<LayerJson>, key?: string) =>
  editStack(
    ({ layers }) => ({
      layers: layers.map((layer) => (layer.id === id ? { ...layer, ...fields, id } : layer)),
    }),
    key && `${id}/${key}`,
  )

export const removeLayer = (id: string) =>
  editStack(({ layers }) => ({ layers: layers.filter((layer) => layer.id !== id) }))

export function undo(): void {
  useStack.setState((state) => {
    const previous = state.past.at(-1)
    if (!previous) return state
    const future = [...state.future, workbenchOf(state)]
    return { ...previous, past: state.past.slice(0, -1), future, lastEdit: undefined }
  })
}

export function redo(): void {
  useStack.setState((state) => {
    const next = state.future.at(-1)
    if (!next) return state
    const past = [...state.past, workbenchOf(state)]
    return { ...next, past, future: state.future.slice(0, -1), lastEdit: undefined }
  })
}
