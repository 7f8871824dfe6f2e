export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number

/** A call this slow is its own warm-up, and is timed once. */
const SLOW_MS = 5000

/** The median time of one call, in milliseconds, over batches of at least 20 ms that follow a warm-up. */
export async function timeCall(
  call: () => unknown,
  { warmUpMs = 1000, measureMs = 1000 } = {},
): Promise<number> {
  const batch = async (calls: number) => {
    const start = performance.now()
    for (let count = 0; count < calls; count++) await call()
    const elapsed = performance.now() - start
    // Timers and I/O get their turn between batches, as they would in a real program.
    await new Promise((resolve) => setTimeout(resolve))
    return elapsed
  }
  let calls = 1
  for (const end = performance.now() + warmUpMs; performance.now() < end; ) {
    const elapsed = await batch(calls)
    if (elapsed < 20) calls *= 2
    else if (elapsed > SLOW_MS) return elapsed / calls
  }
  const times: number[] = []
  for (const end = performance.now() + measureMs; times.length < 3 || performance.now() < end; ) {
    times.push((await batch(calls)) / calls)
  }
  return median(times)
}

export const formatTime = (ms: number): string =>
  ms < 1 ? `${Number((ms * 1000).toPrecision(3))} µs` : `${Number(ms.toPrecision(3))} ms`
