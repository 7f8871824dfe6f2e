import { ignore } from '../../core/async.js'

/** Bounds the wait of a batch's first chunk, and what is read ahead of a slow reader. */
const MAX_CHUNKS = 32

/** A stream hands over a chunk that it already holds within this many turns of the microtask queue. */
const TURNS = 3

/**
 * Reads a stream in batches: one chunk, and any that have arrived behind it. It never waits for the network with
 * a chunk in hand. Providers send tokens in bursts, and a burst then passes the stack and the client once.
 */
export function inBatches<Chunk>(reader: ReadableStreamDefaultReader<Chunk>) {
  let pending: Promise<ReadableStreamReadResult<Chunk>> | undefined
  let arrived: ReadableStreamReadResult<Chunk> | undefined
  const onArrival = (result: ReadableStreamReadResult<Chunk>) => {
    arrived = result
  }

  /** Gives an empty batch at the end. */
  return async function nextBatch(): Promise<Chunk[]> {
    const chunks: Chunk[] = []
    arrived = await (pending ?? reader.read())
    while (arrived && !arrived.done && chunks.length < MAX_CHUNKS) {
      chunks.push(arrived.value)
      arrived = undefined
      pending = reader.read()
      pending.then(onArrival, ignore)
      for (let turn = 0; turn < TURNS && !arrived; turn++) await undefined
    }
    return chunks
  }
}
