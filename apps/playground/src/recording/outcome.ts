import type { Outcome } from '@stockpilot/hooks'
import type { Span } from './recording'

/** An outcome as the timeline shows it. `relayed` is an error from further in that only passed through. */
export type Status = Outcome | 'relayed' | 'running'

export function statusOf({ end }: Span): Status {
  if (!end) return 'running'
  return end.propagated && end.outcome !== 'cancelled' ? 'relayed' : (end.outcome ?? 'passed')
}

/** How many times a wrap called the layers inside it. Each try at the core counts once, with its guards. */
export function triesOf({ children }: Span): number {
  return new Set(children.map((child) => child.start.attempt)).size
}

/** Whether a span did something worth telling, beyond letting the request through. */
export function isNotable(span: Span): boolean {
  const status = statusOf(span)
  if (status === 'passed') return span.kind === 'hook' && triesOf(span) > 1
  return status !== 'relayed' && status !== 'running' && status !== 'cancelled'
}
