import { mockModel } from '@stockpilot/hooks/mock'
import { loadStack } from '@stockpilot/hooks/stack'
import { BACKUP_MODEL } from './assistant'
import type { StackLayer } from './store'

/** What is wrong with a built-in's options, in the SDK's words. */
export function problemWith(layer: StackLayer): string | undefined {
  try {
    const layers = [{ ...layer, enabled: true }]
    loadStack({ version: 1, layers }, { models: { [BACKUP_MODEL]: mockModel() }, ask: () => false })
  } catch (error) {
    return (error as Error).message.replace(/^.*?layer 1 \(.*?\): /, '')
  }
}
