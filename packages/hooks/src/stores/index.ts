export { type MemoryStoreOptions, memoryStore } from './memory.js'
export type { Reservation, Store, WindowState } from './store.js'
