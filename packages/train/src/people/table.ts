import { hashOf, PLACES, placeOf, SEE_NEXT } from '../../../hooks/src/detect/base/word-table.js'
import type { Entry } from './lists.js'

/** The bytes at a hash's places must XOR to a value. */
interface Equation {
  hash: number
  value: number
}

function equationsOf({ part, word, list }: Entry): Equation[] {
  const hash = hashOf(part, word, 0, word.length)
  if (list <= part.longLists) return [{ hash, value: list }]
  return [
    { hash, value: SEE_NEXT },
    { hash: ~hash, value: list },
  ]
}

/** A row of bits, one for each byte of the table. */
type Row = { bits: Uint32Array; value: number }

const hasBit = ({ bits }: Row, place: number) => ((bits[place >> 5] as number) >>> place) & 1

/** Gaussian elimination with XOR. Gives nothing if the table is too small for the equations. */
function solve(equations: Equation[], size: number): Uint8Array | undefined {
  const pivots: Row[] = []
  for (const { hash, value } of equations) {
    const row = { bits: new Uint32Array(Math.ceil(size / 32)), value }
    for (let index = 0; index < PLACES; index++) {
      const place = placeOf(hash, index, size)
      row.bits[place >> 5] = (row.bits[place >> 5] as number) ^ (1 << place)
    }
    let place = 0
    for (; place < size; place++) {
      if (!hasBit(row, place)) continue
      const pivot = pivots[place]
      if (!pivot) break
      for (let index = place >> 5; index < row.bits.length; index++)
        row.bits[index] = (row.bits[index] as number) ^ (pivot.bits[index] as number)
      row.value ^= pivot.value
    }
    if (place < size) pivots[place] = row
    else if (row.value) return
  }
  const bytes = new Uint8Array(size)
  for (let place = size - 1; place >= 0; place--) {
    const row = pivots[place]
    if (!row) continue
    let { value } = row
    for (let later = place + 1; later < size; later++) if (hasBit(row, later)) value ^= bytes[later] as number
    bytes[place] = value
  }
  return bytes
}

/** The table that detect/base/word-table.ts reads, in Base64. With four places a word it needs about 3% of slack. */
export function packTable(entries: Entry[]): string {
  const equations = entries.flatMap(equationsOf)
  for (let size = Math.ceil(equations.length * 1.03); size < equations.length * 1.05; size += 7) {
    const bytes = solve(equations, size)
    if (bytes) return Buffer.from(bytes).toString('base64')
  }
  throw new Error('Two words of different lists have the same hash. Change a seed in word-table.ts.')
}
