import type { Awaitable } from '../core/async.js'

/** Every call carries the layer's time, in milliseconds. A store with a clock of its own ignores it. */
interface Timed {
  now: number
}

export interface WindowState {
  admitted: boolean
  /** Requests in the window, this one included if it was admitted. */
  used: number
  /** Milliseconds until the oldest of them leaves the window. */
  resetMs: number
}

export interface Reservation {
  admitted: boolean
  /** The total of each counter, this reservation included if it was admitted. */
  used: number[]
  /** Milliseconds until the period ends. */
  resetMs: number
  /** Tells this period from later ones. Pass it to `settle`. */
  period: number
}

/**
 * Where `rateLimit`, `quota` and `cache` keep what outlives a run. Each method is atomic and touches one key.
 * Keys are versioned hashes, and every number is whole.
 */
export interface Store {
  /** Records a request, unless `limit` of them lie within the last `windowMs`. */
  hit(key: string, options: Timed & { limit: number; windowMs: number }): Awaitable<WindowState>
  /** Adds each amount to its counter, or adds nothing if any would pass its limit. The first starts a period. */
  reserve(
    key: string,
    options: Timed & { amounts: number[]; limits: number[]; periodMs: number },
  ): Awaitable<Reservation>
  /** Corrects the counters up or down, never below zero. Does nothing once `period` has ended. */
  settle(key: string, options: Timed & { amounts: number[]; period: number }): Awaitable<void>
  get(key: string, options: Timed): Awaitable<string | undefined>
  /** Keeps a value for `ttlMs`. Zero deletes it. */
  set(key: string, options: Timed & { value: string; ttlMs: number }): Awaitable<void>
}
