import { useEffect, useMemo, useState } from 'react'
import { isBuiltIn } from '../../shared/stack/catalog'
import { toStackJson, useStack } from '../../shared/stack/store'
import { useChoices } from '../library/choices'

/** A pause in typing this long starts a run. */
const SETTLE_MS = 150

/** The two stacks under review. The candidate is the Build tab's, without the layers that are the user's code. */
export function useStacks() {
  const baseline = useChoices((choices) => choices.baseline)
  const latest = useStack((stack) => stack.layers)
  const [layers, setLayers] = useState(latest)
  useEffect(() => {
    const timer = setTimeout(() => setLayers(latest), SETTLE_MS)
    return () => clearTimeout(timer)
  }, [latest])
  const candidate = useMemo(() => toStackJson(layers.filter((layer) => isBuiltIn(layer.use))), [layers])
  const leftOut = layers
    .filter((layer) => !isBuiltIn(layer.use) && layer.enabled !== false)
    .map((layer) => layer.id)
  return { baseline, candidate, leftOut, settled: layers === latest }
}

export type Stacks = ReturnType<typeof useStacks>
