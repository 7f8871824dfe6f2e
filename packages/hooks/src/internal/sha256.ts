const rotate = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits))

/** The first 32 bits of the fraction of a root of each of the first 64 primes (FIPS 180-4). */
function constants(root: (prime: number) => number): Int32Array {
  const primes: number[] = []
  for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime)) primes.push(n)
  return Int32Array.from(primes, (prime) => root(prime) * 2 ** 32)
}

const INITIAL = constants(Math.sqrt)
const ROUNDS = constants(Math.cbrt)

type Eight = [number, number, number, number, number, number, number, number]

/** SHA-256 of a text's UTF-8, in hex. `crypto.subtle` is asynchronous, and a plain http:// page lacks it. */
export function sha256(text: string): string {
  const bytes = new TextEncoder().encode(text)
  const { length } = bytes
  const end = (length + 72) & -64
  const words: number[] = []
  const word = (index: number) => words[index] as number
  let hash = [...INITIAL.slice(0, 8)] as Eight
  for (let at = 0; at < end; ) {
    let [a, b, c, d, e, f, g, h] = hash
    for (let round = 0; round < 64; round++) {
      let w = 0
      if (round < 16) {
        for (let n = 4; n--; at++)
          w = (w << 8) | (at < length ? (bytes[at] as number) : at === length ? 128 : 0)
        // The last word is the length in bits. No string is long enough to need the word before it.
        if (at === end) w = length << 3
      } else {
        const x = word(round - 15)
        const y = word(round - 2)
        w = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10))
        w = (w + word(round - 16) + word(round - 7)) | 0
      }
      words[round] = w
      w +=
        h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + (ROUNDS[round] as number)
      h = g
      g = f
      f = e
      e = (d + w) | 0
      d = c
      c = b
      b = a
      a = (w + (rotate(b, 2) ^ rotate(b, 13) ^ rotate(b, 22)) + ((b & c) ^ (b & d) ^ (c & d))) | 0
    }
    hash = [a, b, c, d, e, f, g, h].map((value, index) => (value + (hash[index] as number)) | 0) as Eight
  }
  return hash.map((value) => (value >>> 0).toString(16).padStart(8, '0')).join('')
}
