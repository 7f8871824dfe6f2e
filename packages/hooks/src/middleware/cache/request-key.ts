import type { ModelRequest } from '../../core/model.js'

/** Throws at what JSON would flatten, such as a `Map` or a `Blob`, so that unlike requests never look alike. */
function spell(_: string, value: unknown): unknown {
  if (Object(value) !== value || Array.isArray(value)) return value
  if (value instanceof Uint8Array) return { bytes: value.join() }
  if ([Object.prototype, null].includes(Object.getPrototypeOf(value))) return value
  throw new TypeError('Not plain data')
}

/** The whole request as text, or nothing if part of it cannot be compared. */
export function describeRequest(request: ModelRequest): string | undefined {
  // Two providers may serve different models under one id.
  const { id, provider } = request.model
  try {
    return JSON.stringify({ ...request, model: [id, String(provider)] }, spell)
  } catch {
    return undefined
  }
}
