const BLOCK_BYTES = 64

type Words = [number, number, number, number, number, number, number, number]

const rotate = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits))

/** The first 32 bits of the fractions of the primes' roots (FIPS 180-4). */
function makeConstants() {
  const primes: number[] = []
  for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime)) primes.push(n)
  const fractions = (root: (prime: number) => number) => primes.map((prime) => (root(prime) * 2 ** 32) | 0)
  return { initial: fractions(Math.sqrt).slice(0, 8) as Words, rounds: fractions(Math.cbrt) }
}

let constants: ReturnType<typeof makeConstants> | undefined

/** A text's UTF-8 in whole blocks: then a one bit, zeros, and its length in bits. */
function padded(text: string): DataView {
  const utf8 = new TextEncoder().encode(text)
  const bytes = new Uint8Array(Math.ceil((utf8.length + 9) / BLOCK_BYTES) * BLOCK_BYTES)
  bytes.set(utf8)
  bytes[utf8.length] = 0x80
  const view = new DataView(bytes.buffer)
  view.setBigUint64(bytes.length - 8, BigInt(utf8.length * 8))
  return view
}

/** A later word of a block's schedule, from those before it. */
function scheduled(words: number[], round: number): number {
  const back = (count: number) => words[round - count] as number
  const early = rotate(back(15), 7) ^ rotate(back(15), 18) ^ (back(15) >>> 3)
  const late = rotate(back(2), 17) ^ rotate(back(2), 19) ^ (back(2) >>> 10)
  return (back(16) + early + back(7) + late) | 0
}

/** SHA-256 of a text's UTF-8, in hex. `crypto.subtle` is asynchronous, and a plain http:// page lacks it. */
export function sha256(text: string): string {
  constants ??= makeConstants()
  const message = padded(text)
  const words: number[] = []
  let hash = constants.initial
  for (let block = 0; block < message.byteLength; block += BLOCK_BYTES) {
    let [a, b, c, d, e, f, g, h] = hash
    for (let round = 0; round < 64; round++) {
      const word = round < 16 ? message.getInt32(block + round * 4) : scheduled(words, round)
      words[round] = word
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g))
      const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c))
      const sum = h + choice + word + (constants.rounds[round] as number)
      h = g
      g = f
      f = e
      e = (d + sum) | 0
      d = c
      c = b
      b = a
      a = (sum + majority) | 0
    }
    hash = [a, b, c, d, e, f, g, h].map((value, index) => (value + (hash[index] as number)) | 0) as Words
  }
  return hash.map((value) => (value >>> 0).toString(16).padStart(8, '0')).join('')
}
