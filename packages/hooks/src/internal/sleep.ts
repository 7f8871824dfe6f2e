/** Waits `ms` milliseconds, or for ever given `Infinity`. Rejects with the signal's reason as soon as it aborts. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    const abort = () => {
      clearTimeout(timer)
      reject(signal.reason)
    }
    const wake = () => {
      signal.removeEventListener('abort', abort)
      resolve()
    }
    // A timer longer than this fires at once.
    const timer = ms < 2 ** 31 ? setTimeout(wake, ms) : undefined
    signal.addEventListener('abort', abort, { once: true })
  })
}
