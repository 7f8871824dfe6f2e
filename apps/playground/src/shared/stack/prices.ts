import { mockPrices } from '@stockpilot/hooks/mock'
import type { LayerJson } from '@stockpilot/hooks/stack'

/** Gives a layer that counts cost the mock's invented prices, unless it has its own. */
export const withPrices = <Layer extends LayerJson>(layer: Layer): Layer =>
  layer.use === 'budget' || layer.use === 'quota'
    ? { ...layer, options: { prices: mockPrices, ...layer.options } }
    : layer
