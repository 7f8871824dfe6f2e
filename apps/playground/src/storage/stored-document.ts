import { del, get, update } from 'idb-keyval'
import { type StoredFormat, storageKey, unwrap, wrap } from './format'

/**
 * A versioned value in IndexedDB, for TanStack Query to read and write. Data that is damaged or from a
 * newer version makes `load` and `update` reject with words for the user, and is never written over.
 */
export function storedDocument<Value>(format: StoredFormat<Value>) {
  const key = storageKey(format)
  const read = (stored: unknown) => (stored === undefined ? undefined : unwrap(format, stored))
  return {
    load: async (): Promise<Value | undefined> => read(await get(key)),
    /** Reads and writes in one transaction, so two tabs do not lose each other's changes. */
    update: (change: (current: Value | undefined) => Value): Promise<void> =>
      update(key, (stored) => wrap(format, change(read(stored)))),
    clear: (): Promise<void> => del(key),
  }
}
