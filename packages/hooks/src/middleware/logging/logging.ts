import { andThen } from '../../core/async.js'
import type { Context, Middleware, RunOutcome } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { redactedFacts, redactorFor, redactorReady } from '../pii/privacy.js'
import { type LoggingOptions, loggingOptions } from './options.js'

// JSON leaves these line breaks and terminal controls unescaped.
const quote = (text: string) => JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029]/g, ' ')

const identify = ({ runId, role }: Context) => `runId=${runId}${role ? ` role=${quote(role)}` : ''}`

const PREVIEW_LENGTH = 50

function previews({ status, text }: RunOutcome, ctx: Context): string {
  const redact = redactorFor(ctx)
  // Redacted before the cut: half a phone number would not be recognised.
  const excerpt = (whole: string) =>
    quote([...redact(whole).slice(0, 2 * PREVIEW_LENGTH)].slice(0, PREVIEW_LENGTH).join(''))
  try {
    return ` question=${excerpt(ctx.question)}${status === 'success' ? ` answer=${excerpt(text)}` : ''}`
  } catch {
    return ' question="[too large]"'
  }
}

/**
 * Writes a line when a run starts, and one when it finishes or fails. The lines hold no user text.
 *
 * @example
 * logging({ logger: pino() })
 */
export function logging(options?: LoggingOptions): Middleware<number> {
  const { logger = console, preview } = parseOptions('logging', loggingOptions, options)
  return {
    name: 'logging',
    beforeAgent(ctx) {
      ctx.state = performance.now()
      logger.info(`run start ${identify(ctx)}`)
      ctx.note('Logged the start of the run.', { code: 'logging.start' })
    },
    afterAgent(outcome, ctx) {
      const { status, text, error } = outcome
      const facts = `${identify(ctx)} durationMs=${Math.round(performance.now() - ctx.state)} resultLength=${text.length}`
      // The question waits for this line, since a tool's result may yet show that part of it is personal.
      return andThen(preview && redactorReady(ctx), (showsText) => {
        const line = showsText ? facts + previews(outcome, ctx) : facts
        if (status === 'success') logger.info(`run finish ${line}`)
        else if (status === 'cancelled') logger.info(`run cancelled ${line}`)
        else
          logger.error(
            `run ${status} ${line} error=${JSON.stringify(redactedFacts(error, redactorFor(ctx)))}`,
          )
        ctx.note(`Logged the end of the run (${status}).`, { code: 'logging.end', status })
      })
    },
  }
}
