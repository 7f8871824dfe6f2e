import type { Entry, Update } from './entries.js'
import { slidingWindow } from './sliding-window.js'
import type { Store } from './store.js'

/** The rules of a store, for any place that can update one entry at a time. */
export const storeOver = (update: Update): Store => ({
  hit: slidingWindow(update),

  reserve: (key, { amounts, limits, periodMs, now }) =>
    update(key, now, (entry: Entry<number[]>) => {
      const before = entry.data ?? amounts.map(() => 0)
      const after = added(before, amounts)
      const admitted = after.every((total, index) => total <= (limits[index] as number))
      const resetMs = entry.data ? Math.min(entry.expiresAt - now, periodMs) : periodMs
      if (!entry.data) entry.start = now
      if (admitted) entry.data = after
      if (entry.data) entry.expiresAt = now + resetMs
      return { admitted, used: entry.data ?? before, resetMs, period: entry.start }
    }),

  settle: (key, { amounts, period, now }) =>
    update(key, now, (entry: Entry<number[]>) => {
      if (entry.start === period) entry.data &&= added(entry.data, amounts)
    }),

  // A value from the future is of unknown age.
  get: (key, { now }) =>
    update(key, now, (entry: Entry<string>) => (entry.start > now ? undefined : entry.data)),

  set: (key, { value, ttlMs, now }) =>
    update(key, now, (entry) => {
      entry.data = value
      entry.start = now
      entry.expiresAt = now + ttlMs
    }),
})

const added = (counters: number[], amounts: number[]) =>
  counters.map((counter, index) => Math.max(0, counter + (amounts[index] as number)))
