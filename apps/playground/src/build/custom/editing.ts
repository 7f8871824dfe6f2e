import * as v from 'valibot'
import { create } from 'zustand'

const draft = v.object({ name: v.string(), source: v.string() })

/** Code that has been typed and not saved, by the name of its layer; a new layer's is under `''`. */
export const draftsSchema = v.object({ drafts: v.record(v.string(), draft) })

export type Draft = v.InferOutput<typeof draft>

interface Editing extends v.InferOutput<typeof draftsSchema> {
  /** The layer whose code is open in the editor. With no `name`, it is a new one. */
  editing?: { name?: string }
}

export const useEditing = create<Editing>(() => ({ drafts: {} }))

export const editSource = (name?: string) => useEditing.setState({ editing: { name } })

export const closeEditor = () => useEditing.setState({ editing: undefined })

export const keepDraft = (key: string, value: Draft | undefined) =>
  useEditing.setState(({ drafts: { [key]: _, ...others } }) => ({
    drafts: value ? { ...others, [key]: value } : others,
  }))
