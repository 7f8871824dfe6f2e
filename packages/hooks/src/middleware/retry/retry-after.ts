import { fieldsOf, headerOf } from '../failure-reading.js'

/** A Retry-After header, which holds seconds or a date, in milliseconds from `now`. */
function fromHeader(header: string, now: number): number {
  if (!Number.isNaN(Number(header))) return Number(header) * 1000
  // The oldest form of HTTP date names no zone, and means GMT.
  return Date.parse(/(GMT|UTC|Z|[+-]\d\d:?\d\d)$/.test(header) ? header : `${header} GMT`) - now
}

/** How long a failure asks its caller to wait, in milliseconds. Zero if it does not say. */
export function retryAfterOf(error: unknown, now: number): number {
  // Gemini says it in the body, as "37s".
  const [retryDelay = ''] = fieldsOf(error, ['retryDelay'])
  const wait =
    Number(Object(error).retryAfterMs) ||
    Number(headerOf(error, 'retry-after-ms')) ||
    fromHeader(headerOf(error, 'retry-after'), now) ||
    Number.parseFloat(retryDelay) * 1000
  return Math.max(0, wait || 0)
}
