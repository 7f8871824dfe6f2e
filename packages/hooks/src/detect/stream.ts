import type { Span } from './base/kind.js'
import type { Detector } from './detector.js'
import { Scanner } from './scanner.js'

/** A longer hold, such as of a private key, is read in doubling steps: to read it for each chunk is quadratic. */
const LONG_HOLD = 1024

/** Text that no later chunk can change, as it was written, with the spans in it. */
export interface Settled {
  text: string
  spans: Span[]
}

/** Finds the spans of a stream, exactly as `findSpans` would in the whole of it. */
export function createSpanStream(detector: Detector): { push(chunk: string): Settled; flush(): Settled } {
  const scanner = new Scanner(detector)
  /** Read by the scanner, and not yet settled. */
  let held = ''
  let unread = ''
  let released = 0

  function release(found: Span[]): Settled {
    const all = held + unread
    const text = all.slice(0, scanner.settled - released)
    const spans = !found.length
      ? found
      : found.map((span) => ({ ...span, start: span.start - released, end: span.end - released }))
    held = all.slice(text.length)
    unread = ''
    released = scanner.settled
    return { text, spans }
  }

  return {
    push(chunk) {
      unread += chunk
      const isPutOff = held.length > LONG_HOLD && unread.length < held.length
      return isPutOff ? { text: '', spans: [] } : release(scanner.push(unread))
    },
    flush: () => release(scanner.finish(unread)),
  }
}
