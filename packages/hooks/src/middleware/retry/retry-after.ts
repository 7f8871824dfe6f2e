import type { Failure } from '../failures.js'

function header(headers: unknown, name: string): string {
  const found =
    typeof (headers as Headers | undefined)?.get === 'function'
      ? (headers as Headers).get(name)
      : Object.entries(headers ?? {}).find(([key]) => key.toLowerCase() === name)?.[1]
  return String(found ?? '').trim()
}

/** How long a failure asks its caller to wait, in milliseconds. Zero if it does not say. */
export function retryAfterOf(error: unknown, now: number): number {
  const failure: Failure = Object(error)
  const headers = failure.responseHeaders ?? failure.headers ?? failure.response?.headers
  const after = header(headers, 'retry-after')
  // The oldest form of HTTP date names no zone, and means GMT.
  const date = () => Date.parse(/(GMT|UTC|Z|[+-]\d\d:?\d\d)$/.test(after) ? after : `${after} GMT`)
  const wait =
    Number(failure.retryAfterMs) ||
    Number(header(headers, 'retry-after-ms')) ||
    (Number.isNaN(Number(after)) ? date() - now : Number(after) * 1000)
  return Math.max(0, wait || 0)
}
