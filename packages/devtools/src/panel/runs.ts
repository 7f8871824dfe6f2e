import type { Trace } from '@stockpilot/hooks'
import type { Report } from '../protocol/protocol'
import { joinRuns } from '../recording/join'

/** One row of the list: a run, and the runs that it caused on a server. */
export interface ListedRun {
  own: Report
  onServer: Report[]
}

/** Newest first. A server's run stands alone only if its browser's run was not reported. */
export function listRuns(reports: ReadonlyMap<string, Report>): ListedRun[] {
  const all = [...reports.values()]
  return all
    .filter(({ parentRunId = '' }) => !reports.has(parentRunId))
    .map((own) => ({ own, onServer: all.filter(({ parentRunId }) => parentRunId === own.trace.runId) }))
    .sort((a, b) => b.own.trace.startedAt.localeCompare(a.own.trace.startedAt))
}

export const traceOf = ({ own, onServer }: ListedRun): Trace =>
  joinRuns(
    own.trace,
    onServer.map(({ trace }) => trace),
  )

/** Changes whenever the run, or a part of it on the server, has more to show. */
export const versionOf = ({ own, onServer }: ListedRun) =>
  [own, ...onServer].map(({ trace }) => `${trace.runId}:${trace.events.length}`).join()
