import type { TextFilter } from '../core/middleware.js'
import type { Detector } from './detector.js'
import { openingOf } from './locators.js'
import { plainUpTo, type Render, replaceSpans, scan } from './scanner.js'
import { headerReader, LOOKBACK } from './table.js'

/** Replaces the spans of a stream, exactly as `findSpans` would find them in the whole of it. */
export function createFilter(detector: Detector, render: Render): TextFilter {
  let held = ''
  let past = ''
  let header = ''
  let headerRead = 0
  /** How much has been let out since the hold was last nearly empty. */
  let streak = 0
  let nextScan = 0

  function forget(): void {
    header = headerReader(past, headerRead, header)(past.length)
    past = past.slice(-LOOKBACK)
    headerRead = past.length
  }

  function release(more: boolean): string {
    const text = held
    let released: string
    const plain = plainUpTo(detector, text)
    if (plain >= 0) {
      released = more ? text.slice(0, Math.min(plain, openingOf(text))) : text
      held = text.slice(released.length)
      past += released
      if (past.length > 16 * LOOKBACK) forget()
    } else {
      forget()
      const { spans, settled, passed } = scan(detector, text, past, header, more)
      released = replaceSpans(text.slice(0, settled), spans, render)
      held = text.slice(settled)
      past += passed
    }
    // A long hold, or a long run of near matches, is read in ever larger steps. Reading it again for each chunk
    // would be slow, or even quadratic.
    streak = plain >= 0 || held.length < 4 ? 0 : streak + released.length
    const effort = held.length + streak
    nextScan = effort > 64 ? held.length + effort / (held.length > 1024 ? 1 : 8) : 0
    return released
  }

  return {
    push(chunk) {
      held += chunk
      return held.length < nextScan ? '' : release(true)
    },
    flush: () => held && release(false),
  }
}
