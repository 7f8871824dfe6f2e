import type { Outcome } from '@stockpilot/hooks'
import type { Span } from './span'

/**
 * An outcome as the timeline shows it. `relayed` is an error from further in that only passed through, and
 * `approved` a call that passed because a person said so.
 */
export type Status = Outcome | 'approved' | 'timed-out' | 'relayed' | 'running'

export function statusOf({ end, stoppedBy }: Span): Status {
  if (!end) return 'running'
  if (stoppedBy) return 'cancelled'
  const noted = (code: string) => end.details?.find((note) => note.code === code)
  if (noted('approval.approved') || noted('untrusted.approved')) return 'approved'
  // `timeout` acts by wrapping the model, which changes no message.
  if (noted('timeout.watching')) return 'passed'
  // A stall has its own mark where it happened. The wrap only sees its error go by.
  const limit = noted('timeout.expired')?.limit
  const isStall = limit === 'startSeconds' || limit === 'idleSeconds'
  if (limit && !(isStall && end.propagated)) return 'timed-out'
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
