import { currentWords } from '@stockpilot/devtools/ui'
import { type Remote, wrap } from 'comlink'
import { words } from '../words'
import type { Jobs } from './worker'

/** Does one job away from the page, in a worker of its own, which `signal` ends at once. */
export function inWorker<T>(job: (jobs: Remote<Jobs>) => Promise<T>, signal?: AbortSignal): Promise<T> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  return new Promise<T>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason))
    worker.onerror = () => reject(new Error(currentWords(words).workerFailed))
    job(wrap<Jobs>(worker)).then(resolve, reject)
  }).finally(() => worker.terminate())
}
