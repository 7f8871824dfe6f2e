import { type Attributes, type Context, type Span, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api'
import { MiddlewareError } from '../../core/errors.js'
import { errorFacts } from '../../middleware/error-facts.js'
import type { Redactor } from '../../middleware/pii/privacy.js'
import { chatAttributes, type EventOf, type Report, runAttributes, toolAttributes } from './attributes.js'

/** No exception is recorded: the message and stack of a provider's or a tool's error may quote the user. */
function markFailed(span: Span, error: unknown, redact: Redactor): void {
  const { name, code, status, layer, message } = errorFacts(error)
  span.setAttributes({ 'error.type': redact(String(code ?? status ?? name)), 'stockpilot.layer': layer })
  span.setStatus({ code: SpanStatusCode.ERROR, message: message && redact(message) })
}

/** Writes the spans of a run that has ended, with the times at which things happened. */
export function writeSpans(end: EventOf<'run-end'>, report: Report): void {
  const { tracer, startedAt, events, redact } = report
  const cancelled = end.after.status === 'cancelled'
  const times = new Map(events.map(({ seq, time }) => [seq, time]))
  const open = (operation: string, target: unknown, time: number, attributes: Attributes, parent: Context) =>
    tracer.startSpan(
      target ? `${operation} ${target}` : operation,
      {
        kind: operation === 'chat' ? SpanKind.CLIENT : SpanKind.INTERNAL,
        startTime: startedAt + time,
        attributes: { 'gen_ai.operation.name': operation, ...attributes },
      },
      parent,
    )

  const root = open('invoke_agent', report.agentName, 0, runAttributes(end, report), report.parent)
  const inside = trace.setSpan(report.parent, root)
  for (const event of events) {
    if (event.type === 'hook-end') {
      const { layer, hook, outcome, reason, error, propagated } = event
      const threw = error !== undefined && !propagated && outcome !== 'cancelled'
      if (!reason && !threw) continue
      const attributes = {
        'stockpilot.layer': layer,
        'stockpilot.hook': hook,
        'stockpilot.outcome': outcome,
        ...(reason && { 'stockpilot.reason': redact(reason) }),
      }
      root.addEvent('stockpilot.hook', attributes, startedAt + event.time)
    } else if (event.type === 'model-end' || event.type === 'tool-call-end') {
      const start = times.get(event.start) ?? 0
      const span =
        event.type === 'model-end'
          ? open('chat', event.before.model.id, start, chatAttributes(event, start, report), inside)
          : open('execute_tool', redact(event.before.name), start, toolAttributes(event, report), inside)
      span.setAttribute('stockpilot.outcome', event.outcome)
      // A time-out cancels a call too, but with an error of its own.
      const stopped =
        event.outcome === 'cancelled' && (cancelled || errorFacts(event.error).name === 'AbortError')
      if (event.type === 'tool-call-end' && event.after?.isError) {
        markFailed(
          span,
          event.after.error ?? new MiddlewareError('The tool did not run.', { code: 'tool_not_run' }),
          redact,
        )
      } else if (!event.after && !stopped) markFailed(span, event.error, redact)
      span.end(startedAt + event.time)
    }
  }
  if (end.after.status !== 'success' && !cancelled) markFailed(root, end.error, redact)
  root.end(startedAt + end.time)
}
