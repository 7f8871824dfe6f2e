import {
  type Change,
  caseLabel,
  changeOf,
  type Result,
  type Standing,
  type Status,
  standingOf,
  statusOf,
} from '@stockpilot/review'
import type { KeptCase } from '../library/kept-suite'

export type Side = 'baseline' | 'candidate'

export interface MatrixRow extends Record<Side, Result> {
  item: KeptCase
  label: string
  /** The candidate's. */
  status: Status
  standing: Standing
  change: Change | undefined
}

/** One stack's results by case key, each with the revision of the case that it is for. */
export type Results = ReadonlyMap<string, { revision: KeptCase['revision']; result: Result }>

/** A row for each case that both stacks have run. */
export function rowsOf(cases: readonly KeptCase[], before?: Results, after?: Results): MatrixRow[] {
  const rows: MatrixRow[] = []
  cases.forEach((item, index) => {
    const baseline = before?.get(item.key)?.result
    const candidate = after?.get(item.key)?.result
    if (!baseline || !candidate) return
    rows.push({
      item,
      label: caseLabel(item, index),
      baseline,
      candidate,
      status: statusOf(item, candidate),
      standing: standingOf(item, candidate),
      change: changeOf(item, candidate, baseline),
    })
  })
  return rows
}
