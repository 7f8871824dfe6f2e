import * as v from 'valibot'
import type { Model } from '../../core/model.js'
import { implementing } from '../options.js'

export const fallbackOptions = v.strictObject({
  /** The models to try in turn when the request's own fails. */
  models: v.pipe(v.array(implementing<Model>('stream')), v.minLength(1, 'Expected at least one model')),
})

export type FallbackOptions = v.InferInput<typeof fallbackOptions>
