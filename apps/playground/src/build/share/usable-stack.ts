import { currentWords } from '@stockpilot/devtools/ui'
import type { StackJson } from '@stockpilot/hooks/stack'
import { isBuiltIn } from '../../shared/stack/catalog'
import { problemWith } from '../../shared/stack/problem'
import { withIds } from '../../shared/stack/store'
import { words } from './words'

/** Throws unless every layer of a stack from outside is a built-in with good options. */
export function assertUsable(stack: StackJson): void {
  for (const layer of withIds(stack.layers)) {
    if (!isBuiltIn(layer.use)) throw new Error(currentWords(words).unknownLayer(layer.use.slice(0, 80)))
    const problem = problemWith(layer)
    if (problem) throw new Error(`${layer.id}: ${problem}`)
  }
}
