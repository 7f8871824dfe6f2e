import * as v from 'valibot'
import { count, parseOptions } from '../middleware/options.js'
import { type Entry, liveOrBlank, storeOver } from './entries.js'
import type { Store } from './store.js'

export interface MemoryStoreOptions {
  /** The most live keys. When full, it refuses new keys rather than forget anyone's usage. Default: 2,000,000. */
  maxKeys?: number
}

/** The most expired keys that one call drops. */
const SWEEP = 1000

/**
 * The default store: synchronous, for one page or process. It sets no timer; each call drops some expired keys.
 *
 * @example
 * const store = memoryStore()
 * const middleware = [rateLimit({ store }), quota({ store })]
 */
export function memoryStore(options?: MemoryStoreOptions): Store {
  const schema = v.strictObject({ maxKeys: v.optional(count(), 2e6) })
  const { maxKeys } = parseOptions('memoryStore', schema, options)
  const entries = new Map<string, Entry>()
  let cursor = entries.entries()

  /** Goes on round the keys: past two live ones, or past many when room is needed. */
  function sweep(now: number) {
    for (let effort = SWEEP; effort > 0; effort--) {
      const { value } = cursor.next()
      if (!value) cursor = entries.entries()
      if (value && value[1].expiresAt <= now) entries.delete(value[0])
      else if (entries.size < maxKeys) effort -= SWEEP / 2
    }
  }

  return storeOver((key, now, change) => {
    const found = entries.get(key)
    const entry = liveOrBlank<never>(found, now)
    const result = change(entry)
    if (entry.expiresAt <= now) entries.delete(key)
    else if (entry !== found) {
      // Only a new entry needs room, so only it pays for the sweep.
      sweep(now)
      if (!found && entries.size >= maxKeys) throw new Error(`It is full (maxKeys: ${maxKeys}).`)
      entries.set(key, entry)
    }
    return result
  })
}
