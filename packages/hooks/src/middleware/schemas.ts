import * as v from 'valibot'
import type { Model } from '../core/model.js'
import { positive } from '../internal/options.js'

/** Up to a day: a timer of more than 24 days would fire at once. */
export const timerSeconds = () => v.pipe(positive(), v.maxValue(86_400))

export const anyModel = () =>
  v.custom<Model>(
    (value) => typeof Object(value).stream === 'function',
    'Expected a model with stream(). Wrap an AI SDK model in fromAiSdk()',
  )
