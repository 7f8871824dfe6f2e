import type { Language } from '@stockpilot/hooks'
import type { Change } from '../run/result.js'
import { describeActions, wording } from '../wording.js'
import type { Report } from './report.js'

/** Excel looks past spaces for the sign that starts a formula. */
const asText = (cell: string) => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell)

/** The results as CSV for Excel: one row for each case. The byte order mark makes Excel read it as UTF-8. */
export async function toCsv(report: Report, language: Language = 'en'): Promise<string> {
  const { stringify } = await import('csv-stringify/browser/esm/sync')
  const t = wording[language]
  const header = [
    ...[t.case, t.question, t.role, t.tags, t.expects],
    ...report.stacks.flatMap(({ name }) =>
      [t.result, t.outcome, t.rule, t.customerSaw].map((heading) => `${name}: ${heading}`),
    ),
    ...[t.change.changed, t.fixedOrBroken, t.taught, t.verdict, t.comment, t.note],
  ]
  const fixedOrBroken = (change?: Change) => (change && change !== 'changed' ? t.change[change] : '')
  const rows = report.cases.map((item) => [
    ...[
      item.id,
      item.query,
      item.role,
      item.tags.join(', '),
      t.list(item.expect.map((name) => t.expect[name])),
    ],
    ...item.results.flatMap((result) => [
      t.status[result.status],
      t.list(result.outcomes.map((outcome) => t.did[outcome])),
      describeActions(result.actions, language).join('\n'),
      result.error ?? result.answer.text,
    ]),
    item.results.some((result) => result.changed) ? t.yes : t.no,
    fixedOrBroken(item.results.at(-1)?.change),
    item.results.at(-1)?.isTaught ? t.yes : t.no,
    ...[t.standing[item.verdict], item.comment, item.note],
  ])
  return stringify([header, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: asText },
  })
}
