import { partStream } from '../core/part-stream.js'

/** Calls `onAbort` when a signal aborts, or now if it has. Returns what stops listening. */
export function followSignal(
  signal: AbortSignal | undefined,
  onAbort: (reason: unknown) => void,
): () => void {
  const listener = () => onAbort(signal?.reason)
  if (signal?.aborted) listener()
  signal?.addEventListener('abort', listener)
  return () => signal?.removeEventListener('abort', listener)
}

/**
 * The parts that `work` sends, and last the one that it gives. A client tells of its leaving in either of two
 * ways, by its signal or by cancelling the stream, and the work's signal aborts at both.
 */
export function runStream<Part>(
  client: { readonly signal: AbortSignal | undefined },
  work: (send: (part: Part) => unknown, signal: AbortSignal) => Promise<Part>,
): AsyncIterableIterator<Part> {
  return partStream<Part>((send) => {
    const controller = new AbortController()
    const stop = () => controller.abort(client.signal?.reason)
    // `stop` also keeps a `Request` alive: on Node, the signal of a collected one no longer aborts.
    const unfollow = followSignal(client.signal, stop)
    return { done: work(send, controller.signal).finally(unfollow), stop }
  })
}
