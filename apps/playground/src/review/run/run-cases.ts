import type { StackJson } from '@stockpilot/hooks/stack'
import type { Result } from '@stockpilot/review'
import { proxy } from 'comlink'
import { create } from 'zustand'
import type { KeptCase } from '../library/kept-suite'
import { inWorker } from './in-worker'

const CASES_WORTH_A_WORKER = 1000
const LARGE_SUITE = 10_000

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

/** Shares some work on cases among the processor's cores, and gives what it makes in the cases' order. */
export async function inParts<T>(cases: KeptCase[], work: (part: KeptCase[]) => Promise<T[]>): Promise<T[]> {
  // Half of them, since the other stack may be running too. Only a large suite repays warming up the rest.
  const cores = Math.ceil(navigator.hardwareConcurrency / (cases.length > LARGE_SUITE ? 1 : 2))
  const size = Math.max(CASES_WORTH_A_WORKER, Math.ceil(cases.length / cores))
  const parts = Array.from({ length: Math.ceil(cases.length / size) }, (_, part) =>
    work(cases.slice(part * size, (part + 1) * size)),
  )
  return (await Promise.all(parts)).flat()
}

export const runCases = (cases: KeptCase[], stack: StackJson, signal: AbortSignal) =>
  inParts(cases, (part) => runPart(part, stack, signal))
