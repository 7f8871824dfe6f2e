import { andThen } from '../../core/async.js'
import type { RunEvent } from '../../core/events.js'
import type { Middleware } from '../../core/middleware.js'
import { parseOptions } from '../../internal/options.js'
import { redactorFor, redactorReady } from '../pii/privacy.js'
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
      if (event.type !== 'run-end') return
      // Returned, so that the engine reports a rejection as an event.
      return andThen(content && redactorReady(ctx), (hasContent) =>
        onTrace(toTrace(ctx.state, { content: hasContent, redact: redactorFor(ctx) })),
      )
    },
  }
}
