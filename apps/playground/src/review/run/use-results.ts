import type { StackJson } from '@stockpilot/hooks/stack'
import { passedAsWritten, type Result, recordedResult, untuned } from '@stockpilot/review'
import { hashKey, keepPreviousData, useQuery } from '@tanstack/react-query'
import { queryClient } from '../../shared/storage/query-client'
import type { KeptCase, KeptSuite } from '../library/kept-suite'
import type { Results } from '../view/rows'
import { inWorker } from './in-worker'
import { inParts, runCases } from './run-cases'

const RESULTS = ['review', 'results']
/** Each edit leaves a set of results behind, and a large suite's set is several megabytes. */
const KEPT_MS = 15_000
/** Below this, running every case again is as quick. */
const CASES_WORTH_REASSESSING = 1000

interface Column {
  stack: StackJson
  /** Whether a case that has a record of its own shows that, and is not run. */
  asRecorded: boolean
}

/** Runs are filed by their stack as it is without teaching and tuning, and then as it is. */
const keysOf = (column: Column) => [hashKey([{ ...column, stack: untuned(column.stack) }]), hashKey([column])]

/** Returns what finds a case's result, if one of the runs filed under some keys had it as it now is. */
function finderIn(keys: string[]): (item: KeptCase) => Result | undefined {
  const runs = queryClient.getQueriesData<Results>({ queryKey: [...RESULTS, ...keys] })
  return ({ key, revision }) =>
    runs.map(([, results]) => results?.get(key)).find((found) => found && found.revision === revision)?.result
}

/** Gives every case a result, and runs only those whose result may be new. */
async function run({ cases }: KeptSuite, column: Column, signal: AbortSignal): Promise<Results> {
  const { stack, asRecorded } = column
  const results = new Map<string, { revision: KeptCase['revision']; result: Result }>()
  const keep = ({ key, revision }: KeptCase, result: Result | undefined) =>
    result && results.set(key, { revision, result })
  const missing = () => cases.filter(({ key }) => !results.has(key))

  const exact = finderIn(keysOf(column))
  for (const item of cases) keep(item, exact(item) ?? (asRecorded ? recordedResult(item) : undefined))

  const tunedOtherwise = finderIn(keysOf(column).slice(0, 1))
  const passed = new Map<KeptCase, Result>()
  for (const item of missing()) {
    const result = tunedOtherwise(item)
    if (result && passedAsWritten(item, result)) passed.set(item, result)
  }
  if (passed.size >= CASES_WORTH_REASSESSING) {
    const assessments = await inParts([...passed.keys()], (part) =>
      inWorker((jobs) => jobs.reassess(part, stack), signal),
    )
    for (const [index, [item, result]] of [...passed].entries())
      if (assessments[index]) keep(item, { ...result, ...assessments[index] })
  }

  const rest = missing()
  const made = await runCases(rest, stack, signal)
  for (const [index, item] of rest.entries()) keep(item, made[index])
  return results
}

/** One stack's results. While they are made again, the previous ones stay on show. */
export const useResults = (suite: KeptSuite, column: Column) =>
  useQuery({
    queryKey: [...RESULTS, ...keysOf(column), suite.revision],
    queryFn: ({ signal }) => run(suite, column, signal),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: KEPT_MS,
    structuralSharing: false,
    refetchOnWindowFocus: false,
  })

export const cancelRuns = () => queryClient.cancelQueries({ queryKey: RESULTS })

export const resumeRuns = () => queryClient.refetchQueries({ queryKey: RESULTS, type: 'active', stale: true })
