import type { Awaitable } from '../core/async.js'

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
