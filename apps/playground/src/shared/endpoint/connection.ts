import * as v from 'valibot'
import { create } from 'zustand'

/** What is kept of a connection between visits. The key is not. */
export const endpointSchema = v.object({ baseURL: v.string(), modelId: v.string() })

export interface Connection extends v.InferOutput<typeof endpointSchema> {
  apiKey: string
  active: boolean
}

export const useConnection = create<Connection>(() => ({
  baseURL: '',
  modelId: '',
  apiKey: '',
  active: false,
}))

/** The id of the real model in use, if there is one. */
export function realModelId(): string | undefined {
  const { active, modelId } = useConnection.getState()
  return active ? modelId : undefined
}
