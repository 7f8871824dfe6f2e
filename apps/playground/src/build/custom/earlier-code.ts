import * as v from 'valibot'
import { create } from 'zustand'
import { useStack } from '../../shared/stack/store'
import { TEMPLATES } from './templates'

const KEPT = 30

export const earlierCodeSchema = v.object({
  versions: v.array(v.object({ name: v.string(), source: v.string(), time: v.number() })),
})

/** Code that something replaced, newest first. The editor offers it beside the templates. */
export const useEarlierCode = create<v.InferOutput<typeof earlierCodeSchema>>(() => ({ versions: [] }))

export function shelve({ name, source }: { name: string; source: string }): void {
  if (!source.trim() || Object.values(TEMPLATES).includes(source)) return
  useEarlierCode.setState(({ versions }) => ({
    versions: [
      { name, source, time: Date.now() },
      ...versions.filter((other) => other.source !== source),
    ].slice(0, KEPT),
  }))
}

/** From now on, shelves each saved source that a save, an Undo or a deletion takes away. */
export const shelveReplacedSources = () =>
  useStack.subscribe(({ sources }, previous) => {
    for (const [name, source] of Object.entries(previous.sources))
      if (sources[name] !== source) shelve({ name, source })
  })
