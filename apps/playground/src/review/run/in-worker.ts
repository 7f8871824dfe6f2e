import { currentWords } from '@stockpilot/devtools/ui'
import { type Remote, wrap } from 'comlink'
import { words } from '../words'
import type { Jobs } from './worker'

/** A worker that has run cases runs the next ones twice as fast, so it waits this long for another job. */
const IDLE_MS = 60_000

interface Helper {
  worker: Worker
  jobs: Remote<Jobs>
}

const idle = new Map<Helper, ReturnType<typeof setTimeout>>()

function take(): Helper {
  const [helper, timer] = [...idle].at(-1) ?? []
  clearTimeout(timer)
  if (helper && idle.delete(helper)) return helper
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  return { worker, jobs: wrap<Jobs>(worker) }
}

function release(helper: Helper): void {
  idle.set(
    helper,
    setTimeout(() => idle.delete(helper) && helper.worker.terminate(), IDLE_MS),
  )
}

/** Does one job away from the page, in a worker that has no other, and that `signal` ends at once. */
export async function inWorker<T>(job: (jobs: Remote<Jobs>) => Promise<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted()
  const helper = take()
  try {
    const result = await new Promise<T>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason))
      helper.worker.onerror = () => reject(new Error(currentWords(words).workerFailed))
      job(helper.jobs).then(resolve, reject)
    })
    release(helper)
    return result
  } catch (error) {
    helper.worker.terminate()
    throw error
  }
}
