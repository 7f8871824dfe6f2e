import { database } from './database'
import { type StoredFormat, storageKey, unwrap, wrap } from './format'

/**
 * A versioned value in IndexedDB, for TanStack Query to read and write. Data that is damaged or from a
 * newer version makes `load` and `update` reject with words for the user, and is never written over.
 */
export function storedDocument<Value>(format: StoredFormat<Value>) {
  const key = storageKey(format)
  const read = (stored: unknown) => (stored === undefined ? undefined : unwrap(format, stored))
  return {
    load: async (): Promise<Value | undefined> => read(await (await database()).get(key)),
    /** Reads and writes in one transaction, so two tabs do not lose each other's changes. */
    update: async (change: (current: Value | undefined) => Value): Promise<void> =>
      (await database()).update(key, (stored) => wrap(format, change(read(stored)))),
    clear: async (): Promise<void> => (await database()).del(key),
  }
}
