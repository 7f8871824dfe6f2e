import { currentWords } from '@stockpilot/devtools/ui'
import { type Remote, wrap } from 'comlink'
import { words } from '../words'
import type { Jobs } from './worker'

/** A worker that has run cases runs the next ones twice as fast, so it waits this long for another job. */
const IDLE_MS = 60_000

interface Helper {
  worker: Worker
  jobs: Remote<Jobs>
  /** Ends the worker, while it is idle. */
  timer?: ReturnType<typeof setTimeout>
}

const idle: Helper[] = []

function start(): Helper {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  return { worker, jobs: wrap<Jobs>(worker) }
}

function take(): Helper {
  const helper = idle.pop() ?? start()
  clearTimeout(helper.timer)
  return helper
}

function release(helper: Helper): void {
  idle.push(helper)
  helper.timer = setTimeout(() => {
    idle.splice(idle.indexOf(helper), 1)
    helper.worker.terminate()
  }, IDLE_MS)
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
