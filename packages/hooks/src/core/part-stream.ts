import { ignore } from './step.js'

/** Starts the work behind a stream. `done` gives its last part; `stop` cancels it. */
type Source<Part> = (push: (part: Part) => Promise<void> | undefined) => { done: Promise<Part>; stop(): void }

type Result<Part> = IteratorResult<Part, undefined>

/**
 * Hands parts from a run to one reader. The run starts at the first read and keeps one part ahead, so a slow
 * reader slows the model instead of filling memory. An async generator would cost three more ticks a part.
 */
export function partStream<Part>(source: Source<Part>, signal?: AbortSignal): AsyncIterableIterator<Part> {
  const queue: Part[] = []
  const readers: ((result: Result<Part> | Promise<Result<Part>>) => void)[] = []
  let running: ReturnType<Source<Part>> | undefined
  let ended = false
  let failure: { error: unknown } | undefined
  let drained: Promise<void> | undefined
  let resume = ignore

  const wait = (reader: (typeof readers)[number]) => readers.push(reader)

  function push(value: Part) {
    if (ended) return
    const reader = readers.shift()
    if (reader) return void reader({ value, done: false })
    queue.push(value)
    drained ??= new Promise((resolve) => {
      resume = resolve
    })
    return drained
  }

  function wake() {
    drained = undefined
    resume()
  }

  function end() {
    ended = true
    wake()
    for (const reader of readers.splice(0)) reader(next())
  }

  function fail(error: unknown) {
    if (!ended) failure = { error }
    end()
  }

  function next(): Promise<Result<Part>> {
    if (!running && !ended) {
      const first = new Promise<Result<Part>>(wait)
      try {
        running = source(push)
        running.done.then((last) => {
          push(last)
          end()
        }, fail)
      } catch (error) {
        fail(error)
      }
      return first
    }
    // After an abort the reader gets no more text, unless the run had already finished.
    if (queue.length && signal?.aborted && (failure || !ended)) queue.length = 0
    if (queue.length) {
      const value = queue.shift() as Part
      if (!queue.length) wake()
      return Promise.resolve({ value, done: false })
    }
    if (!ended) return new Promise(wait)
    const thrown = failure
    failure = undefined
    return thrown ? Promise.reject(thrown.error) : Promise.resolve({ value: undefined, done: true })
  }

  return {
    next,
    async return() {
      if (!ended) running?.stop()
      queue.length = 0
      failure = undefined
      end()
      // Cleanup hooks have run by the time a `break` moves on.
      await running?.done.catch(ignore)
      return { value: undefined, done: true }
    },
    [Symbol.asyncIterator]() {
      return this
    },
  }
}
