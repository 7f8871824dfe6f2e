import type { FromWorker, ToWorker } from './protocol'

const PING_MS = 250
/** Counted in pings, not on a clock, so that a sleeping laptop or a throttled tab is not taken for a loop. */
const MISSED_PINGS = 16

export type SandboxMessage = FromWorker | { type: 'frozen' } | { type: 'unavailable' }

/** A worker that runs stacks. One that stops answering is in an endless loop, and is ended. */
export function openSandbox(onMessage: (message: SandboxMessage) => void) {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  let missed: number | undefined
  const send = (message: ToWorker) => worker.postMessage(message)
  const close = () => {
    clearInterval(watch)
    worker.onmessage = null
    worker.terminate()
  }
  const giveUp = (type: 'frozen' | 'unavailable') => {
    close()
    onMessage({ type })
  }
  const watch = setInterval(() => {
    // The count starts with the worker's first word, since its script may be slow to arrive.
    if (missed === undefined) return
    if (++missed > MISSED_PINGS) giveUp('frozen')
    else send({ type: 'ping' })
  }, PING_MS)

  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === 'pong') missed = 0
    else onMessage(data)
  }
  worker.onerror = (event) => {
    // A stray throw in the user's code, say from a timer, is theirs to see in the console.
    event.preventDefault()
    if (missed === undefined) giveUp('unavailable')
    else console.error(event.message)
  }
  return { send, close }
}

export type Sandbox = ReturnType<typeof openSandbox>
