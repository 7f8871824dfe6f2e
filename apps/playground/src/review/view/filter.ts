import { type Change, isUnexpected, isUnreviewed, ruleName, rulesOf, type Status } from '@stockpilot/review'
import type { MatrixRow } from './rows'

export type Show = 'all' | 'unexpected' | 'unreviewed' | Change | Exclude<Status, 'shown'>

export interface Filter {
  show: Show
  search: string
  /** A row of the chart. The empty name stands for the cases with no tag, or no rule. */
  group?: { by: 'byTag' | 'byRule'; name: string }
}

export const NO_FILTER: Filter = { show: 'all', search: '' }

export function isShown(row: MatrixRow, show: Show): boolean {
  if (show === 'all') return true
  if (show === 'changed') return !!row.change
  if (show === 'unexpected') return isUnexpected(row.status)
  if (show === 'unreviewed') return isUnreviewed(row.standing)
  return row.status === show || row.change === show
}

function isInGroup(row: MatrixRow, { by, name }: NonNullable<Filter['group']>): boolean {
  const names = by === 'byTag' ? (row.item.tags ?? []) : rulesOf(row.candidate, row.baseline)
  return name ? names.includes(name) : !names.length
}

const folded = (text: string) => text.normalize('NFKC').toLowerCase()

/** A large suite is folded once, and not at every key. */
const searchTexts = new WeakMap<MatrixRow, string>()

function searchTextOf(row: MatrixRow): string {
  const known = searchTexts.get(row)
  if (known !== undefined) return known
  const { item, label, baseline, candidate, change } = row
  const { query, reply, sources = [], role, tags = [], note, verdict } = item
  const answers = [candidate.answer.text, change ? baseline.answer.text : '']
  const rules = rulesOf(candidate, baseline).flatMap((rule) => [
    rule,
    ruleName(rule, 'en'),
    ruleName(rule, 'zh'),
  ])
  const parts = [
    `#${label}`,
    query,
    reply,
    ...sources,
    role,
    ...tags,
    note,
    verdict?.comment,
    ...answers,
    ...rules,
  ]
  const text = folded([...new Set(parts)].join('\n'))
  searchTexts.set(row, text)
  return text
}

export function filterRows(rows: readonly MatrixRow[], { show, search, group }: Filter): MatrixRow[] {
  const terms = folded(search).split(/\s+/).filter(Boolean)
  return rows.filter(
    (row) =>
      isShown(row, show) &&
      (!group || isInGroup(row, group)) &&
      terms.every((term) => searchTextOf(row).includes(term)),
  )
}
