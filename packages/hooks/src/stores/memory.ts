import * as v from 'valibot'
import { count, parseOptions } from '../internal/options.js'
import { memoryEntries } from './memory-entries.js'
import type { Store } from './store.js'
import { storeOver } from './store-over.js'

export interface MemoryStoreOptions {
  /** The most live keys. When full, it refuses new keys rather than forget anyone's usage. Default: 2,000,000. */
  maxKeys?: number
}

const schema = v.strictObject({ maxKeys: v.optional(count()) })

/**
 * The default store: synchronous and bounded, for one page or process.
 *
 * @example
 * const store = memoryStore()
 * const middleware = [rateLimit({ store }), quota({ store })]
 */
export const memoryStore = (options?: MemoryStoreOptions): Store =>
  storeOver(memoryEntries(parseOptions('memoryStore', schema, options).maxKeys))
