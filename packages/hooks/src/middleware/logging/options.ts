import * as v from 'valibot'
import { implementing } from '../../internal/options.js'

/** `console` and pino both fit. Each call gets one line of text. */
export interface Logger {
  info(line: string): unknown
  error(line: string): unknown
}

export const loggingOptions = v.strictObject({
  /** Default: `console`. */
  logger: v.optional(v.pipe(implementing<Logger>('info'), implementing<Logger>('error'))),
  /** Adds the first 50 characters of the question and the answer, redacted. Default: false. */
  preview: v.optional(v.boolean(), false),
})

export type LoggingOptions = v.InferInput<typeof loggingOptions>
