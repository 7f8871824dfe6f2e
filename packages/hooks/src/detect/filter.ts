import type { TextFilter } from '../core/middleware.js'
import type { Span } from './base/kind.js'
import type { Detector } from './detector.js'
import { Scanner } from './scan.js'
import { type Render, replaceSpans } from './scanner.js'

/** A longer hold, such as of a private key, is read in doubling steps: to read it for each chunk is quadratic. */
const LONG_HOLD = 1024

/** Replaces the spans of a stream, exactly as `findSpans` would find them in the whole of it. */
export function createFilter(detector: Detector, render: Render): TextFilter {
  const scanner = new Scanner(detector)
  /** Read by the scanner, and not yet settled. */
  let held = ''
  let unread = ''
  let released = 0

  function release(spans: Span[]): string {
    const text = held + unread
    const settled = text.slice(0, scanner.settled - released)
    const inText = spans.map((span) => ({ ...span, start: span.start - released, end: span.end - released }))
    held = text.slice(settled.length)
    unread = ''
    released = scanner.settled
    return spans.length ? replaceSpans(settled, inText, render) : settled
  }

  return {
    push(chunk) {
      unread += chunk
      return held.length > LONG_HOLD && unread.length < held.length ? '' : release(scanner.push(unread))
    },
    flush: () => release(scanner.finish(unread)),
  }
}
