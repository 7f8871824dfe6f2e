import type { ModelRequest } from '../../core/model.js'

/** Spells out what JSON would drop, and throws at what has no spelling, so that unlike requests never look alike. */
function spell(_: string, value: unknown): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') throw new TypeError('Not data')
  if (typeof value !== 'object' || !value) return value
  if (Array.isArray(value)) return value
  if (value instanceof Uint8Array) return { bytes: value.join() }
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) throw new TypeError('Not data')
  // Adapters keep their host's settings under symbols.
  const symbols = Object.getOwnPropertySymbols(value)
  if (!symbols.length) return value
  const hidden = symbols.map((symbol) => [String(symbol), Reflect.get(value, symbol)])
  return Object.fromEntries([...Object.entries(value), ...hidden])
}

/** The whole request as text, or nothing if part of it cannot be compared. */
export function describeRequest(request: ModelRequest): string | undefined {
  try {
    return JSON.stringify({ ...request, model: request.model.id }, spell)
  } catch {
    return undefined
  }
}
