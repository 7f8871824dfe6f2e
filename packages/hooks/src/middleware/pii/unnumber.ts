import { PLACEHOLDER, placeholderFor } from '../../detect/placeholder.js'
import { mapData } from './data.js'

export const kindOf = (placeholder: string) => placeholder.replace(/^\[|(?:_\d+)?]$/g, '').toLowerCase()

/** Data with `[PHONE]` for each `[PHONE_2]` of some kinds, which another run would take for one of its own. */
export function withoutNumbers<T>(data: T, kinds: readonly string[]): T {
  const unnumber = (found: string) => (kinds.includes(kindOf(found)) ? placeholderFor(kindOf(found)) : found)
  return mapData(data, (text) => text.replace(PLACEHOLDER, unnumber)) as T
}
