import type { StackJson } from '@stockpilot/hooks/stack'
import type { Case, Suite } from '../suite/suite.js'
import { changeOf, differ, type Result, type Status, statusOf } from './result.js'

/** One stack's results, in the order of the suite's cases. */
export interface Column {
  name: string
  stack: StackJson
  results: Result[]
  /** It is there only to compare with, so what it gets wrong does not fail the review. */
  isReference?: boolean
}

/** A suite and what each stack did with it. The first column is the baseline; verdicts are on the last. */
export interface Review {
  suite: Suite
  columns: Column[]
}

/**
 * Each case has one status. `changed` compares it with the baseline; `fixed` and `broken` are among those.
 * `taught` counts the cases whose own sentence is an example, and `fixedTaught` the fixed among them.
 */
export type Counts = Record<
  Status | 'cases' | 'changed' | 'fixed' | 'broken' | 'taught' | 'fixedTaught',
  number
>

export interface Group extends Counts {
  /** The tag or rule. Empty for the cases that have none. */
  name: string
}

export interface Totals extends Counts {
  /** The groups that most need attention come first. A case counts once in each of its groups. */
  byTag: Group[]
  byRule: Group[]
}

const zero = (): Counts => ({
  cases: 0,
  expected: 0,
  missed: 0,
  wronglyStopped: 0,
  errored: 0,
  shown: 0,
  changed: 0,
  fixed: 0,
  broken: 0,
  taught: 0,
  fixedTaught: 0,
})

export const unexpectedIn = (counts: Counts) => counts.missed + counts.wronglyStopped + counts.errored

/** The rules that acted on a case. One that acts only in the baseline explains a change, and so counts too. */
export function rulesOf(result: Result, baseline: Result): string[] {
  const actions = differ(result, baseline) ? [...result.actions, ...baseline.actions] : result.actions
  return [...new Set(actions.map((action) => action.rule))]
}

function countersOf(item: Case, result: Result, baseline: Result): (keyof Counts)[] {
  const counters: (keyof Counts)[] = ['cases', statusOf(item, result)]
  const change = changeOf(item, result, baseline)
  if (change) counters.push('changed')
  if (change === 'fixed' || change === 'broken') counters.push(change)
  if (result.isTaught) counters.push('taught')
  if (result.isTaught && change === 'fixed') counters.push('fixedTaught')
  return counters
}

function groupsIn(groups: Map<string, Group>, names: string[] = []): Group[] {
  return (names.length ? [...new Set(names)] : ['']).map((name) => {
    const group = groups.get(name) ?? { name, ...zero() }
    groups.set(name, group)
    return group
  })
}

const ranked = (groups: Map<string, Group>) =>
  [...groups.values()].sort(
    (a, b) => unexpectedIn(b) - unexpectedIn(a) || b.changed - a.changed || b.cases - a.cases,
  )

/** Counts one stack's results, overall, by tag and by rule. */
export function totalsOf(cases: readonly Case[], results: readonly Result[], baseline = results): Totals {
  const all = zero()
  const tags = new Map<string, Group>()
  const rules = new Map<string, Group>()
  cases.forEach((item, index) => {
    const result = results[index] as Result
    const before = baseline[index] as Result
    const counters = countersOf(item, result, before)
    for (const counts of [all, ...groupsIn(tags, item.tags), ...groupsIn(rules, rulesOf(result, before))]) {
      for (const counter of counters) counts[counter]++
    }
  })
  return { ...all, byTag: ranked(tags), byRule: ranked(rules) }
}
