import * as v from 'valibot'
import { parseOptions } from '../internal/options.js'
import { liveOrBlank } from './entries.js'
import type { Store } from './store.js'
import { storeOver } from './store-over.js'

export interface IndexedDbStoreOptions {
  /** The name of the database. Default: `stockpilot-hooks`. */
  name?: string
}

const schema = v.strictObject({ name: v.optional(v.string(), 'stockpilot-hooks') })

const VERSION = 1
const ENTRIES = 'entries'
const BY_EXPIRY = 'expiresAt'

/** The most expired entries that one call drops. */
const SWEEP = 50

function open(name: string, onClosed: () => void): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, VERSION)
    request.onupgradeneeded = () =>
      request.result.createObjectStore(ENTRIES).createIndex(BY_EXPIRY, BY_EXPIRY)
    request.onerror = () => reject(request.error)
    request.onsuccess = () => {
      const database = request.result
      database.onclose = onClosed
      // An open connection would block another tab that deletes or upgrades the database.
      database.onversionchange = () => {
        database.close()
        onClosed()
      }
      resolve(database)
    }
  })
}

/**
 * A store in the browser's IndexedDB: it survives a reload, and tabs and workers share it. Each call is one
 * transaction, which the browser runs one at a time. The database opens at the first call.
 *
 * @example
 * rateLimit({ store: indexedDbStore() })
 */
export function indexedDbStore(options?: IndexedDbStoreOptions): Store {
  const { name } = parseOptions('indexedDbStore', schema, options)
  let opening: Promise<IDBDatabase> | undefined
  const forget = () => {
    opening = undefined
  }

  async function begin(): Promise<IDBTransaction> {
    try {
      opening ??= open(name, forget)
      return (await opening).transaction(ENTRIES, 'readwrite')
    } catch (error) {
      forget()
      throw error
    }
  }

  return storeOver(async (key, now, change) => {
    const transaction = await begin()
    const entries = transaction.objectStore(ENTRIES)
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error)
      const reading = entries.get(key)
      reading.onsuccess = () => {
        const entry = liveOrBlank<never>(reading.result, now)
        const result = change(entry)
        transaction.oncomplete = () => resolve(result)
        if (entry.expiresAt > now) entries.put(entry, key)
        else entries.delete(key)
        const expired = entries.index(BY_EXPIRY).getAllKeys(IDBKeyRange.upperBound(now), SWEEP)
        expired.onsuccess = () => {
          for (const old of expired.result) entries.delete(old)
        }
      }
    })
  })
}
