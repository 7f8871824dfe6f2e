import { ignore } from './step.js'

/** Starts the work behind a stream. `done` gives its last part; `stop` cancels it. */
type Source<Part> = (push: (part: Part) => unknown) => { done: Promise<Part>; stop(): void }

/**
 * Hands parts from a run to one reader. The run starts at the first read and keeps one part ahead, so a slow
 * reader slows the model instead of filling memory. An async generator would cost three more ticks a part.
 */
export function partStream<Part>(source: Source<Part>, signal?: AbortSignal): AsyncIterableIterator<Part> {
  type Result = IteratorResult<Part> | Promise<IteratorResult<Part>>
  const DONE = { value: undefined, done: true } as const
  const readers: ((result: Result) => void)[] = []
  let queue: Result[] = []
  let finished: Promise<void> | undefined
  let stop = ignore
  let resume = ignore
  let ended = false

  function give(result: Result): unknown {
    if (ended) return
    const reader = readers.shift()
    if (reader) return reader(result)
    queue.push(result)
    return new Promise<void>((resolve) => {
      const earlier = resume
      resume = () => resolve(earlier())
    })
  }

  function wake() {
    resume()
    resume = ignore
  }

  function end() {
    ended = true
    wake()
    for (const reader of readers.splice(0)) reader(DONE)
  }

  async function run() {
    const push = (value: Part) => give({ value, done: false })
    const work = source(push)
    stop = work.stop
    push(await work.done)
  }

  function wait(reader: (result: Result) => void) {
    // After an abort the reader gets no more of the run's parts.
    if (signal?.aborted && !ended) queue = []
    const result = queue.shift()
    if (result || ended) reader(result ?? DONE)
    else readers.push(reader)
    if (!queue.length) wake()
    if (finished || ended) return
    const running = run()
    finished = running.then(end, () => {
      if (signal?.aborted) queue = []
      give(running as Promise<never>)
      end()
    })
  }

  return {
    next: () => new Promise(wait),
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
