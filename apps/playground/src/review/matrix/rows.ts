import {
  caseLabel,
  differ,
  isUnexpected,
  type Result,
  rulesOf,
  type Status,
  standingOf,
  statusOf,
} from '@stockpilot/review'
import type { KeptCase } from '../library/library'

export type Side = 'baseline' | 'candidate'

export interface MatrixRow extends Record<Side, Result> {
  item: KeptCase
  label: string
  /** The candidate's. */
  status: Status
  changed: boolean
}

export type Show = 'all' | 'unexpected' | 'changed' | 'unreviewed' | Exclude<Status, 'shown'>

export interface Filter {
  show: Show
  search: string
  /** A row of the chart. The empty name stands for the cases with no tag, or no rule. */
  group?: { by: 'byTag' | 'byRule'; name: string }
}

export const NO_FILTER: Filter = { show: 'all', search: '' }

type Results = ReadonlyMap<string, Result> | undefined

/** A row for each case that both stacks have run. */
export function rowsOf(cases: readonly KeptCase[], before: Results, after: Results): MatrixRow[] {
  return cases.flatMap((item, index) => {
    const baseline = before?.get(item.key)
    const candidate = after?.get(item.key)
    if (!baseline || !candidate) return []
    const status = statusOf(item, candidate)
    return {
      item,
      label: caseLabel(item, index),
      baseline,
      candidate,
      status,
      changed: differ(baseline, candidate),
    }
  })
}

export function isShown(row: MatrixRow, show: Show): boolean {
  if (show === 'all') return true
  if (show === 'changed') return row.changed
  if (show === 'unexpected') return isUnexpected(row.status)
  if (show === 'unreviewed') return ['unreviewed', 'stale'].includes(standingOf(row.item, row.candidate))
  return row.status === show
}

function isInGroup(row: MatrixRow, { by, name }: NonNullable<Filter['group']>): boolean {
  const names = by === 'byTag' ? (row.item.tags ?? []) : rulesOf(row.candidate, row.baseline)
  return name ? names.includes(name) : !names.length
}

const folded = (text: string) => text.normalize('NFKC').toLowerCase()

function textOf({ item, label, baseline, candidate, changed }: MatrixRow): string {
  const { query, reply, role, tags = [], note, verdict } = item
  const answers = [candidate.answer.text, changed ? baseline.answer.text : '']
  return folded([`#${label}`, query, reply, role, ...tags, note, verdict?.comment, ...answers].join('\n'))
}

export function filterRows(rows: MatrixRow[], { show, search, group }: Filter): MatrixRow[] {
  const terms = folded(search).split(/\s+/).filter(Boolean)
  return rows.filter((row) => {
    if (!isShown(row, show) || (group && !isInGroup(row, group))) return false
    const text = terms.length ? textOf(row) : ''
    return terms.every((term) => text.includes(term))
  })
}
