import type { Trace } from '@stockpilot/hooks'

export const DEFAULT_PORT = 4747

/** A run as it stands. Each report of a run replaces the one before. */
export interface Report {
  trace: Trace
  /** For a server's run: the browser's run that caused it. */
  parentRunId?: string
}

/** Where a panel gets its runs. Returns a function that stops it. */
export type Feed = (onReport: (report: Report) => void) => () => void

/** How many runs are kept. */
const HISTORY = 50

/** Sets an entry, and drops the oldest once there are too many. */
export function keepRecent<Value>(runs: Map<string, Value>, runId: string, value: Value): void {
  runs.set(runId, value)
  for (const oldest of runs.keys()) {
    if (runs.size <= HISTORY) break
    runs.delete(oldest)
  }
}

/** Reports of one run may overtake each other. The one that has more events is the newer. */
export const isStale = (report: Report, kept: Report | undefined) =>
  !!kept && kept.trace.events.length > report.trace.events.length

export const isLoopback = (hostname: string) => /^(127\.0\.0\.1|\[::1\]|(.+\.)?localhost)$/.test(hostname)
