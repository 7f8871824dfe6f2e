import type { StackJson } from '@stockpilot/hooks/stack'
import type { Result } from '@stockpilot/review'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { proxy } from 'comlink'
import { create } from 'zustand'
import { queryClient } from '../../shared/storage/query-client'
import type { KeptCase, KeptSuite } from '../library/library'
import { inWorker } from './in-worker'

const RESULTS = ['review', 'results']
/** Each edit leaves a set of results behind, and a large suite's set is several megabytes. */
const KEPT_MS = 15_000
const CASES_WORTH_A_WORKER = 1000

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

/** Shares the cases among half of the processor's cores, since the other stack may be running too. */
async function run(
  { cases }: KeptSuite,
  stack: StackJson,
  signal: AbortSignal,
): Promise<Map<string, Result>> {
  const cores = navigator.hardwareConcurrency >> 1 || 1
  const size = Math.max(CASES_WORTH_A_WORKER, Math.ceil(cases.length / cores))
  const parts = Array.from({ length: Math.ceil(cases.length / size) }, (_, part) =>
    runPart(cases.slice(part * size, (part + 1) * size), stack, signal),
  )
  const results = (await Promise.all(parts)).flat()
  return new Map(cases.map(({ key }, index) => [key, results[index] as Result]))
}

/** One stack's results by case key. While they are made again, the previous ones stay on show. */
export const useResults = (suite: KeptSuite, stack: StackJson) =>
  useQuery({
    queryKey: [...RESULTS, suite.revision, stack],
    queryFn: ({ signal }) => run(suite, stack, signal),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: KEPT_MS,
    structuralSharing: false,
    refetchOnWindowFocus: false,
  })

export const cancelRuns = () => queryClient.cancelQueries({ queryKey: RESULTS })

export const resumeRuns = () => queryClient.refetchQueries({ queryKey: RESULTS, type: 'active', stale: true })
