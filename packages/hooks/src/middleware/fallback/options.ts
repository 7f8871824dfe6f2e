import * as v from 'valibot'
import type { OptionsOf } from '../../internal/options.js'
import { anyModel } from '../schemas.js'

export const fallbackOptions = v.strictObject({
  /** The models to try in turn when the request's own fails. */
  models: v.pipe(v.array(anyModel()), v.minLength(1, 'Expected at least one model')),
})

export type FallbackOptions = OptionsOf<typeof fallbackOptions>
