/** A text of up to this many characters is cut in two at every offset; a longer one at this many. */
const MAX_SPLITS = 200

/** Gives whole numbers below a bound. The same seed gives the same sequence. */
export function seededPicker(seed: number): (bound: number) => number {
  let state = seed
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * bound)
  }
}

/**
 * Ways to cut a text into chunks: in two at every offset, a character at a time, and ten at random.
 * No cut falls inside a surrogate pair, since the engine never gives a filter half a character.
 *
 * @example
 * for (const chunks of chunkings('电话13800138000')) expect(show(chunks)).toBe('电话[PHONE]')
 */
export function* chunkings(text: string, seed = 1): Generator<string[]> {
  const pick = seededPicker(seed)
  const characters = [...text]
  const piece = (start: number, end?: number) => characters.slice(start, end).join('')
  const offsets = characters.length - 1
  for (let split = 1; split <= Math.min(offsets, MAX_SPLITS); split++) {
    const at = offsets > MAX_SPLITS ? 1 + pick(offsets) : split
    yield [piece(0, at), piece(at)]
  }
  yield characters
  for (let longest = 2; longest <= 20; longest += 2) {
    const chunks: string[] = []
    for (let at = 0; at < characters.length; ) {
      const end = at + 1 + pick(longest)
      chunks.push(piece(at, end))
      at = end
    }
    yield chunks
  }
}
