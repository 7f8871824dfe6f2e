/** Mixes a value into a hash. The result has 30 bits, so every engine keeps it as a small integer. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x2c1b3c6d) + value, 0x297a2d39)
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff
}

/** A set of hashes that keeps only their last bits, so it also holds some that were never put in. */
export type HashSet = Uint8Array

export const HASH_SET_SLOTS = 2 ** 14

export const hasHash = (set: HashSet, hash: number) => set[hash % HASH_SET_SLOTS] === 1
