import { type Entry, liveOrBlank, type Update } from './entries.js'

/** The most expired keys that one call visits. */
const SWEEP = 1000

/** Entries in a bounded map. It sets no timer: each call drops some expired keys. */
export function memoryEntries(maxKeys = 2e6): Update {
  const entries = new Map<string, Entry>()
  let cursor = entries.entries()
  let lastExpiry = 0

  return (key, now, change) => {
    if (lastExpiry <= now) entries.clear()
    // Goes on round the keys: past two live ones, or past many when room is needed.
    for (let effort = SWEEP; effort > 0; effort--) {
      const { value } = cursor.next()
      if (!value) cursor = entries.entries()
      if (value && value[1].expiresAt <= now) entries.delete(value[0])
      else if (entries.size < maxKeys) effort -= SWEEP / 2
    }

    const found = entries.get(key)
    const entry = liveOrBlank<never>(found, now)
    const result = change(entry)
    if (entry.expiresAt <= now) entries.delete(key)
    else if (found || entries.size < maxKeys) entries.set(key, entry)
    else throw new Error(`It is full (maxKeys: ${maxKeys}).`)
    lastExpiry = Math.max(lastExpiry, entry.expiresAt)
    return result
  }
}
