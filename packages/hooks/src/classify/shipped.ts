import { lazy } from '../internal/lazy.js'
import { unpackModel } from './packing.js'
import { PACKED } from './trained.js'

/** The model in the package. It is unpacked at first use. */
export const shippedModel = /* @__PURE__ */ lazy(() => unpackModel(PACKED))
