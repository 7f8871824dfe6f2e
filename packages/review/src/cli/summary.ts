import type { Report, ReportStack } from '../export/report.js'
import { isUnexpected } from '../run/result.js'
import { describeActions, describeMismatch, wording } from '../wording.js'

/** A user's text on one line, with nothing in it that a terminal would obey. */
export const oneLine = (text: string) =>
  text.replace(/\s*[\r\n\u2028\u2029]\s*|\t/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')

function totalsLine({ name, totals }: ReportStack, column: number): string {
  const counts = [
    `${totals.expected} as expected`,
    `${totals.missed} missed`,
    `${totals.wronglyStopped} wrongly stopped`,
    `${totals.errored} errored`,
    totals.shown > 0 && `${totals.shown} with no expectation`,
    column > 0 && `${totals.changed} changed (${totals.fixed} fixed, ${totals.broken} broken)`,
    totals.taught > 0 && `${totals.taught} taught`,
  ]
  return `${name}: ${counts.filter(Boolean).join(', ')}`
}

function unexpectedLines(report: Report, stack: ReportStack, column: number): string[] {
  if (stack.isReference) return []
  const lines = report.cases.flatMap((item) => {
    const result = item.results[column]
    if (!result || !isUnexpected(result.status)) return []
    return [
      `  ${wording.en.status[result.status]}${result.change === 'broken' ? ' (broken)' : ''}, case ${item.id}: ${item.query}`,
      `    ${result.error ?? describeMismatch(item.expect, result)}`,
      ...describeActions(result.actions, 'en').map((action) => `    ${action}`),
    ]
  })
  return lines.length ? [`Unexpected with ${stack.name}:`, ...lines, ''] : []
}

/** Each unexpected case, then the totals, which are what stays on the screen. */
export function summarize(report: Report): string {
  const { length } = report.cases
  const lines = [
    ...report.stacks.flatMap((stack, column) => unexpectedLines(report, stack, column)),
    `${report.suite}: ${length} ${length === 1 ? 'case' : 'cases'}${report.mocked ? ', mock model' : ''}`,
    ...report.stacks.map(totalsLine),
  ]
  return `${lines.map(oneLine).join('\n')}\n`
}
