import { unexpectedIn } from '../run/totals.js'
import { describeActions, describeMismatch } from '../wording.js'
import { markup } from './markup.js'
import type { Report, ReportCase, ReportResult } from './report.js'

function problemOf(item: ReportCase, result: ReportResult) {
  const { status, error } = result
  if (status === 'expected') return undefined
  if (status === 'shown') return markup`<skipped message="The case expects nothing."/>`
  if (status === 'errored') return markup`<error type="errored" message="${error}"/>`
  const details = [
    `Question: ${item.query}`,
    ...describeActions(result.actions, 'en'),
    `Customer saw: ${result.answer.text}`,
  ]
  return markup`<failure type="${status}" message="${describeMismatch(item.expect, result)}">${details.join('\n')}</failure>`
}

/** The results as JUnit XML: a test suite for each stack, and a test for each case. */
export function toJunit(report: Report): string {
  const suites = report.stacks.map(({ name, totals, isReference }, column) => {
    if (isReference) return undefined
    const { cases, errored, shown } = totals
    const tests = report.cases.map(
      (item) => markup`
    <testcase classname="${report.suite}.${name}" name="${item.id}: ${item.query}">${problemOf(item, item.results[column] as ReportResult)}</testcase>`,
    )
    return markup`
  <testsuite name="${name}" tests="${cases}" failures="${unexpectedIn(totals) - errored}" errors="${errored}" skipped="${shown}">${tests}
  </testsuite>`
  })
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${report.suite}">${suites}
</testsuites>
`.source
}
