import type { Settled } from './base/kind.js'
import type { Detector } from './detector.js'
import { unfinishedEscapeLength } from './fold.js'
import { Scanner } from './scan/scanner.js'

/** A longer hold, such as of a private key, is read in doubling steps: to read it for each chunk is quadratic. */
const LONG_HOLD = 1024

/** Finds the spans of a stream, exactly as `findSpans` would in the whole of it. */
export function createSpanStream(detector: Detector): { push(chunk: string): Settled; flush(): Settled } {
  const scanner = new Scanner(detector)
  /** How much the scanner has read and not yet settled. */
  let held = 0
  let unread = ''
  return {
    push(chunk) {
      const text = unread + chunk
      const isPutOff = held > LONG_HOLD && text.length < held
      const length = isPutOff ? 0 : text.length - unfinishedEscapeLength(text)
      unread = text.slice(length)
      if (!length) return { text: '', spans: [] }
      const settled = scanner.push(unread ? text.slice(0, length) : text)
      held += length - settled.text.length
      return settled
    },
    flush: () => scanner.finish(unread),
  }
}
