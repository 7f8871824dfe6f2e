import type { Model } from './model.js'
import { unpackModel } from './packing.js'
import { PACKED } from './trained.js'

let model: Model | undefined

/** The model in the package. It is unpacked at first use. */
export function shippedModel(): Model {
  model ??= unpackModel(PACKED)
  return model
}
