/** Mixes a value into a hash. The result has 30 bits, so every engine keeps it as a small integer. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x2c1b3c6d) + value, 0x297a2d39)
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff
}
