import { type Site, type Span, spanOf } from './kind.js'

/** The run of letters and digits in which a `CODE` trigger fired, with a check digit in brackets. */
export function codeAt(site: Site): { start: number; value: string } {
  const head = /(?<![\da-z])[\da-z]*$/i.exec(site.before(16))?.[0] ?? ''
  const rest = site.take(/[\da-z]{0,24}\(?[\da]?\)?/iy, site.start)
  return { start: site.start - head.length, value: head + /^[\da-z]*(?:\([\da]\))?/i.exec(rest) }
}

/** Most codes, such as `FY24` and `MA20`, end where their trigger does. */
export const isLongCode = (site: Site) => site.take(/[\da-z]{0,3}/iy).length === 3

/** Finds a code of a kind that only a cue, before or after it, tells from a stock's code. */
export function cuedCode(site: Site, kind: string, pattern: RegExp): Span | undefined {
  if (!isLongCode(site)) return
  const { start, value } = codeAt(site)
  if (!pattern.test(value)) return
  const { topic, isDirect } = site.cueAt(start)
  const isCued = topic === kind && (isDirect || !/^S[HZ]/i.test(value))
  return isCued || (!isDirect && site.topicAfter(start + value.length) === kind)
    ? spanOf(kind, start, value)
    : undefined
}
