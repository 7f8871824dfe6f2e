import type { Context, Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { errorFacts } from '../error-facts.js'
import { redactorFor } from '../pii/privacy.js'
import { type LoggingOptions, loggingOptions } from './options.js'

// JSON leaves these line breaks and terminal controls unescaped.
const quote = (text: string) => JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029]/g, ' ')

const identify = ({ runId, role }: Context) => `runId=${runId}${role ? ` role=${quote(role)}` : ''}`

/**
 * Writes a line when a run starts, and one when it finishes or fails. The lines hold no user text.
 *
 * @example
 * logging({ logger: pino() })
 */
export function logging(options?: LoggingOptions): Middleware<number> {
  const { logger = console, preview } = parseOptions('logging', loggingOptions, options)
  // Redacted before the cut: half a phone number would not be recognised.
  const excerpt = (label: string, text: string, ctx: Context) =>
    preview ? ` ${label}=${quote([...redactorFor(ctx)(text).slice(0, 100)].slice(0, 50).join(''))}` : ''

  return {
    name: 'logging',
    beforeAgent(ctx) {
      ctx.state = performance.now()
      logger.info(`run start ${identify(ctx)}${excerpt('question', ctx.question, ctx)}`)
      ctx.note('Logged the start of the run.', { code: 'logging.start' })
    },
    afterAgent({ status, text, error }, ctx) {
      const facts = `${identify(ctx)} durationMs=${Math.round(performance.now() - ctx.state)} resultLength=${text.length}`
      if (status === 'success') logger.info(`run finish ${facts}${excerpt('answer', text, ctx)}`)
      else if (status === 'cancelled') logger.info(`run cancelled ${facts}`)
      else logger.error(`run ${status} ${facts} error=${redactorFor(ctx)(JSON.stringify(errorFacts(error)))}`)
      ctx.note(`Logged the end of the run (${status}).`, { code: 'logging.end', status })
    },
  }
}
