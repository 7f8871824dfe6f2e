import type { StackJson } from '@stockpilot/hooks/stack'
import { type Result, recordedResult } from '@stockpilot/review'
import { hashKey, keepPreviousData, useQuery } from '@tanstack/react-query'
import { proxy } from 'comlink'
import { create } from 'zustand'
import { queryClient } from '../../shared/storage/query-client'
import type { KeptCase, KeptSuite } from '../library/kept-suite'
import type { Results } from '../view/rows'
import { inWorker } from './in-worker'

const RESULTS = ['review', 'results']
/** Each edit leaves a set of results behind, and a large suite's set is several megabytes. */
const KEPT_MS = 15_000
const CASES_WORTH_A_WORKER = 1000

interface Column {
  stack: StackJson
  /** Whether a case that has a record of its own shows that, and is not run. */
  asRecorded: boolean
}

/** How far each run under way has come. */
export const useProgress = create<{ runs: { done: number; total: number }[] }>(() => ({ runs: [] }))

/** Runs some cases in one worker. */
async function runPart(cases: KeptCase[], stack: StackJson, signal: AbortSignal): Promise<Result[]> {
  const progress = { done: 0, total: cases.length }
  const results: Result[] = []
  const onProgress = (done: number) => {
    progress.done = done
    useProgress.setState(({ runs }) => ({ runs: [...runs] }))
  }
  useProgress.setState(({ runs }) => ({
    runs: [...runs.filter(({ done, total }) => done < total), progress],
  }))
  try {
    const onResults = (slice: Result[]) => results.push(...slice)
    await inWorker((jobs) => jobs.run(cases, stack, proxy(onProgress), proxy(onResults)), signal)
    onProgress(cases.length)
  } catch (error) {
    useProgress.setState(({ runs }) => ({ runs: runs.filter((other) => other !== progress) }))
    throw error
  }
  return results
}

/** Runs the cases that this stack has no result for, shared among the processor's cores but one. */
async function run({ cases }: KeptSuite, column: Column, signal: AbortSignal): Promise<Results> {
  const results = new Map<string, { revision: KeptCase['revision']; result: Result }>()
  const earlier = queryClient.getQueriesData<Results>({ queryKey: [...RESULTS, hashKey([column])] })
  for (const item of cases) {
    const { key, revision } = item
    const known = earlier
      .map(([, data]) => data?.get(key))
      .find((entry) => entry && entry.revision === revision)
    const result = known?.result ?? (column.asRecorded && recordedResult(item))
    if (result) results.set(key, { revision, result })
  }
  const missing = cases.filter(({ key }) => !results.has(key))
  const cores = Math.max(2, navigator.hardwareConcurrency - 1)
  const size = Math.max(CASES_WORTH_A_WORKER, Math.ceil(missing.length / cores))
  const parts = Array.from({ length: Math.ceil(missing.length / size) }, (_, part) =>
    runPart(missing.slice(part * size, (part + 1) * size), column.stack, signal),
  )
  const made = (await Promise.all(parts)).flat()
  for (const [index, { key, revision }] of missing.entries())
    results.set(key, { revision, result: made[index] as Result })
  return results
}

/** One stack's results. While they are made again, the previous ones stay on show. */
export const useResults = (suite: KeptSuite, column: Column) =>
  useQuery({
    queryKey: [...RESULTS, hashKey([column]), suite.revision],
    queryFn: ({ signal }) => run(suite, column, signal),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: KEPT_MS,
    structuralSharing: false,
    refetchOnWindowFocus: false,
  })

export const cancelRuns = () => queryClient.cancelQueries({ queryKey: RESULTS })

export const resumeRuns = () => queryClient.refetchQueries({ queryKey: RESULTS, type: 'active', stale: true })
