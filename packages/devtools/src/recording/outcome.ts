import type { Outcome } from '@stockpilot/hooks'
import type { Span } from './recording'

/**
 * An outcome as the timeline shows it. `relayed` is an error from further in that only passed through, and
 * `approved` a call that passed because a person said so.
 */
export type Status = Outcome | 'approved' | 'relayed' | 'running'

export function statusOf({ end }: Span): Status {
  if (!end) return 'running'
  const noted = (code: string) => end.details?.some((note) => note.code === code)
  if (noted('approval.approved')) return 'approved'
  // `timeout` acts by wrapping the model, which changes no message, and its error then comes from further in.
  if (noted('timeout.watching')) return 'passed'
  if (noted('timeout.expired')) return end.outcome ?? 'failed'
  return end.propagated && end.outcome !== 'cancelled' ? 'relayed' : (end.outcome ?? 'passed')
}

/** How many times a wrap called the layers inside it. Each try at the core counts once, with its guards. */
export function triesOf({ children }: Span): number {
  return new Set(children.map((child) => child.start.attempt)).size
}

/** Whether a span did something worth telling, beyond letting the request through. */
export function isNotable(span: Span): boolean {
  const status = statusOf(span)
  if (status === 'passed' || status === 'relayed') return span.kind === 'hook' && triesOf(span) > 1
  return status !== 'running' && status !== 'cancelled'
}
