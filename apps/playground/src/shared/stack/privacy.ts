import { createRedactor } from '@stockpilot/hooks'
import type { LayerJson } from '@stockpilot/hooks/stack'
import { detectionAddedBy } from '@stockpilot/review'

interface Surroundings {
  /** Their `pii` layers count even if they are switched off or skipped. */
  layers: readonly LayerJson[]
  /** Lists of messages. A value that is found in them is replaced here too. */
  conversations?: readonly unknown[]
}

/** `value` with an invented value of the same kind in place of each piece of personal data. */
export const inventValues = <Value>(value: Value, { layers, conversations = [] }: Surroundings) =>
  createRedactor({ ...detectionAddedBy(layers), replaceWith: 'invented' })
    .learn(...conversations, value)
    .data(value) as Value
