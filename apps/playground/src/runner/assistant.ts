import { mockPrices } from '@stockpilot/hooks/mock'
import type { StackLayer } from '../stack/store'

// The assistant that the playground wraps. Exported code repeats it, so that it behaves the same.

export const SYSTEM_PROMPT = 'You are StockPilot, a stock assistant.'

/** A second mock, which never fails, for `fallback` to name. */
export const BACKUP_MODEL = 'mock-backup'

export const isPriced = ({ use }: StackLayer) => use === 'budget' || use === 'quota'

/** Gives a layer that counts cost the mock's invented prices, unless it has its own. */
export const withPrices = (layer: StackLayer): StackLayer =>
  isPriced(layer) ? { ...layer, options: { prices: mockPrices, ...layer.options } } : layer
