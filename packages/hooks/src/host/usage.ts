import { isPlainObject } from '../core/edits.js'

/** Adds up the usage of a step's model calls, in whatever shape its host counts it. */
export function addUsage<Counts>(total: Counts | undefined, more: Counts): Counts {
  if (typeof total === 'number' && typeof more === 'number') return (total + more) as Counts
  if (!isPlainObject(total) || !isPlainObject(more)) return more ?? total ?? more
  const sums = Object.entries(more).map(([key, count]) => [key, addUsage(total[key], count)])
  return { ...total, ...Object.fromEntries(sums) }
}
