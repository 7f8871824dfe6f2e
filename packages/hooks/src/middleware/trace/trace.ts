import type { RunEvent } from '../../core/events.js'
import type { Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { redactorFor } from '../pii/privacy.js'
import { type TraceOptions, traceOptions } from './options.js'
import { toTrace } from './to-trace.js'

/**
 * Hands over every run's events as JSON that the playground opens, wherever it stands in the stack.
 *
 * @example
 * trace({ onTrace: (trace) => navigator.sendBeacon('/traces', JSON.stringify(trace)) })
 */
export function trace(options?: TraceOptions): Middleware<RunEvent[]> {
  const { onTrace, content } = parseOptions('trace', traceOptions, options)
  if (!onTrace) return { name: 'trace' }
  return {
    name: 'trace',
    state: () => [],
    afterAgent(_, { note, state: { length: events } }) {
      note(`Recorded ${events} events so far.`, { code: 'trace.recorded', events })
    },
    onEvent(event, ctx) {
      ctx.state.push(event)
      // Returned, so that the engine reports a rejection as an event.
      return event.type === 'run-end' && onTrace(toTrace(ctx.state, { content, redact: redactorFor(ctx) }))
    },
  }
}
