import { type Context, context, type Tracer, trace } from '@opentelemetry/api'
import * as v from 'valibot'
import { andThen } from '../../core/async.js'
import type { RunEvent } from '../../core/events.js'
import type { Middleware, RunInfo } from '../../core/middleware.js'
import { callback, implementing, parseOptions } from '../../internal/options.js'
import { learnFromEvents, redactorFor, redactorReady } from '../../middleware/pii/privacy.js'
import { writeSpans } from './spans.js'

export interface OtelOptions {
  /** Default: the global provider's tracer named `@stockpilot/hooks`. */
  tracer?: Tracer
  /** Goes into the run's span name, as `invoke_agent research`. */
  agentName?: string
  /** Adds messages, tool arguments and tool results, redacted. Default: false. */
  content?: boolean
  /** The context that a run's span belongs in. Default: the one that is active as the run starts. */
  parent?: (run: RunInfo) => Context | undefined
}

const otelOptions = v.strictObject({
  tracer: v.optional(implementing<Tracer>('startSpan')),
  agentName: v.optional(v.string()),
  content: v.optional(v.boolean(), false),
  parent: v.optional(callback<NonNullable<OtelOptions['parent']>>()),
})

interface State {
  startedAt: number
  parent: Context
  events: RunEvent[]
  /** When each attempt's first chunk came, by the `seq` of its start. */
  firstChunks: Map<number | undefined, number>
}

/**
 * Reports each run as OpenTelemetry spans, by the GenAI conventions: `invoke_agent`, with a `chat` for each
 * attempt at a model and an `execute_tool` for each tool call. Its place in the stack does not matter.
 *
 * @example
 * createAgent({ model, middleware: [otel({ agentName: 'research' }), rateLimit(), pii()] })
 */
export function otel(options?: OtelOptions): Middleware<State> {
  const { tracer, agentName, content, parent } = parseOptions('otel', otelOptions, options)
  return {
    name: 'otel',
    state: () => ({ startedAt: Date.now(), parent: context.active(), events: [], firstChunks: new Map() }),
    onEvent(event, ctx) {
      const { state } = ctx
      if (event.type === 'run-start') state.parent = parent?.(ctx) ?? state.parent
      else if (event.type.endsWith('-end')) state.events.push(event)
      else if (event.type === 'model-start' || event.type === 'tool-call-start') state.events.push(event)
      else if (event.type === 'model-chunk' && !state.firstChunks.has(event.parent))
        state.firstChunks.set(event.parent, event.time)
      // Only at the end does the redactor know every value that the run came across.
      if (event.type !== 'run-end') return
      return andThen(content && redactorReady(ctx), (hasContent) =>
        writeSpans(event, {
          ...state,
          tracer: tracer ?? trace.getTracer('@stockpilot/hooks'),
          run: ctx,
          redact: hasContent ? learnFromEvents(redactorFor(ctx), state.events) : redactorFor(ctx),
          agentName,
          content: hasContent,
        }),
      )
    },
  }
}
