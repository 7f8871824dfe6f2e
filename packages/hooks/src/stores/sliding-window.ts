import type { Entry, Update } from './entries.js'
import type { Store } from './store.js'

/** An exact sliding window: the time of each admitted request, oldest first. */
export const slidingWindow =
  (update: Update): Store['hit'] =>
  (key, { limit, windowMs, now }) =>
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
    })
