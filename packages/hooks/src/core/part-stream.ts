import { ignore } from './async.js'

/** Starts the work behind a stream. `done` gives its last part; `stop` cancels it. */
type Source<Part> = (push: (part: Part) => unknown) => { done: Promise<Part>; stop(): void }

/**
 * Hands parts from a run to one reader. The run starts at the first read and keeps one part ahead, so a slow
 * reader slows the model instead of filling memory. An async generator would cost three more ticks a part.
 */
export function partStream<Part>(source: Source<Part>, signal?: AbortSignal): AsyncIterableIterator<Part> {
  type Result = IteratorResult<Part>
  const DONE = { value: undefined, done: true } as const
  let queue: (Result | Promise<Result>)[] = []
  /** Answers the read that is waiting, if one is. */
  let reader: ((result: Result | Promise<Result>) => void) | undefined
  let read: Promise<Result>
  let finished: Promise<void> | undefined
  let stop = ignore
  /** Lets the run go on once the queue is empty. */
  let resume = ignore
  let drained: Promise<void> | undefined
  let ended = false

  function give(result: Result | Promise<Result>): unknown {
    const waiting = reader
    reader = undefined
    if (waiting || ended) return waiting?.(result)
    queue.push(result)
    drained ??= new Promise((resolve) => {
      resume = resolve
    })
    return drained
  }

  function end() {
    ended = true
    resume()
    give(DONE)
  }

  async function run() {
    const push = (value: Part) => give({ value, done: false })
    const work = source(push)
    stop = work.stop
    push(await work.done)
  }

  function wait(resolve: typeof reader) {
    reader = resolve
    if (drained) {
      // After an abort the reader gets no more of the run's parts.
      if (signal?.aborted && !ended) queue = []
      const result = queue.shift()
      if (result) return give(result)
      drained = undefined
      resume()
    }
    if (ended) return give(DONE)
    if (finished) return
    const running = run()
    finished = running.then(end, () => {
      if (signal?.aborted) queue = []
      give(running as Promise<never>)
      end()
    })
  }

  function next(): Promise<Result> {
    if (reader) return read.then(next, next)
    read = new Promise(wait)
    return read
  }

  return {
    next,
    async return() {
      if (!ended) stop()
      queue = []
      end()
      // Cleanup hooks have run by the time a `break` moves on.
      await finished
      return DONE
    },
    [Symbol.asyncIterator]() {
      return this
    },
  }
}
