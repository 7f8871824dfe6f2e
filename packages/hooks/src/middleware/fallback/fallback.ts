import type { Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { statusOf } from '../failure-reading.js'
import { GIVING_UP, whyFinal } from '../failures.js'
import { type FallbackOptions, fallbackOptions } from './options.js'

/**
 * Tries other models in turn when one fails before any of its answer has reached the reader. If all fail, the
 * last error surfaces as it was thrown.
 *
 * @example
 * [fallback({ models: [backup] }), retry(), timeout()]
 */
export function fallback(options: FallbackOptions): Middleware {
  const { models } = parseOptions('fallback', fallbackOptions, options)
  return {
    name: 'fallback',
    appendOnly: true,
    retries: true,
    async wrapModelCall(request, next, ctx) {
      for (let index = 0; ; index++) {
        try {
          return await next(request)
        } catch (error) {
          const facts = { from: request.model.id, attempt: index + 1, status: statusOf(error) }
          const model = models[index]
          const final = whyFinal(error, ctx, request, model)
          if (final || !model) {
            const why = final ?? 'exhausted'
            ctx.note(`${facts.from} failed. ${GIVING_UP[why]}`, { code: 'fallback.gave-up', ...facts, why })
            throw error
          }
          ctx.note(`${facts.from} failed. Trying ${model.id}.`, {
            code: 'fallback.switched',
            ...facts,
            to: model.id,
          })
          request = { ...request, model }
        }
      }
    },
  }
}
