import { isLoopback } from '../protocol/protocol.js'
import type { WatchedRun } from './watched-run.js'

const TIMEOUT_MS = 2000
/** After a failure, nothing is sent, or even redacted, for this long. */
const QUIET_MS = 1000

/** Sends runs to the command. Whether it is running makes no difference to the app. */
export function senderTo(port: number): (run: WatchedRun) => void {
  const isBrowser = typeof location !== 'undefined'
  // Only a page on the developer's own machine may write to the command.
  if (isBrowser && !isLoopback(location.hostname)) return () => {}
  let quietUntil = 0
  return async (run) => {
    if (Date.now() < quietUntil) return
    try {
      const response = await fetch(`http://127.0.0.1:${port}/runs`, {
        method: 'POST',
        body: JSON.stringify(await run.redactedReport()),
        signal: AbortSignal.timeout(TIMEOUT_MS),
        // The command lets no other page read its answers.
        ...(isBrowser && { mode: 'no-cors' }),
      })
      await response.body?.cancel()
    } catch {
      quietUntil = Date.now() + QUIET_MS
    }
  }
}
