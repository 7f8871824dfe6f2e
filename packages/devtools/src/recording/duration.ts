import type { Span } from './span'

/** Browser clocks tick in steps of 0.1 ms, so nothing finer is claimed. */
export function formatDuration(ms: number): string {
  // Two readings one tick apart can differ by a hair less than 0.1.
  if (ms < 0.099) return '<0.1 ms'
  if (ms < 9.95) return `${ms.toFixed(1)} ms`
  return ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`
}

export const durationOf = ({ start, end }: Span): string | undefined =>
  end && formatDuration(end.time - start.time)
