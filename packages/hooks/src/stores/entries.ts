import type { Awaitable } from '../core/middleware.js'
import type { Store } from './store.js'

/** What one key holds. */
export interface Entry<Data = unknown> {
  expiresAt: number
  /** A window's request times, a period's counters, or a cached value. */
  data?: Data
  /** Where the data starts: the index of a window's oldest live request, or else the time of the first write. */
  start: number
}

/** Changes one key's entry atomically. The entry is then kept only if `expiresAt` is still to come. */
export type Update = <Data, Result>(
  key: string,
  now: number,
  change: (entry: Entry<Data>) => Result,
) => Awaitable<Result>

/** The entry that `change` gets: a blank one in place of one that is missing or expired. */
export const liveOrBlank = <Data>(entry: Entry | undefined, now: number) =>
  (entry && entry.expiresAt > now ? entry : { expiresAt: now, start: 0, data: undefined }) as Entry<Data>

/** The rules of a store, for any place that can update one entry at a time. */
export const storeOver = (update: Update): Store => ({
  hit: (key, { limit, windowMs, now }) =>
    update(key, now, (entry: Entry<number[]>) => {
      let { data: times = [], start } = entry
      // After the clock steps back, requests from the future would lock the user out until it caught up.
      for (let index = times.length; index-- && (times[index] as number) > now; ) times[index] = now
      while (start < times.length && (times[start] as number) <= now - windowMs) start++
      const admitted = times.length - start < limit
      // Copying only once half of the list is dead keeps the cost per request constant.
      if (start * 2 >= times.length) {
        times = times.slice(start).concat(admitted ? now : [])
        start = 0
      } else if (admitted) times.push(now)
      entry.data = times
      entry.start = start
      entry.expiresAt = (times.at(-1) as number) + windowMs
      return { admitted, used: times.length - start, resetMs: (times[start] as number) + windowMs - now }
    }),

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
