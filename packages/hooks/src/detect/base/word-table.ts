import { TABLE } from './word-table.generated.js'

// The word lists of packages/train/people, in about a byte a word and with nothing to build at the start. The table
// holds no words: it is solved so that four of its bytes, picked by a word's hash, XOR to the number of the word's list.
// For any other word they give noise, so one such word in 256 passes for a member of each long list.

/** A part of the table. One word may be on a list in each. */
export interface Part {
  seed: number
  /** The lists numbered up to this take one byte a word. The others take two, and seldom err. */
  longLists: number
  lastList: number
}

export const WORDS: Part = { seed: 0x1234567, longLists: 2, lastList: 111 }
export const CHARACTERS: Part = { seed: 0x2345678, longLists: 3, lastList: 3 }
export const ADDRESS_WORDS: Part = { seed: 0x3456789, longLists: 0, lastList: 8 }

export const UNLISTED = 0

/** Says that the number of the list is under the next hash. */
export const SEE_NEXT = 255

/** The hash of the text between two offsets, in any letter case. */
export function hashOf(part: Part, text: string, start: number, end: number): number {
  let hash = part.seed
  for (let offset = start; offset < end; offset++) {
    const code = text.charCodeAt(offset)
    const plain = code === 0x2019 ? 0x27 : code > 64 && code < 0xdf ? code | 32 : code
    hash = Math.imul(hash ^ plain, 0x2c1b3c6d)
    hash ^= hash >>> 15
  }
  return hash
}

export const PLACES = 4

/** Where one of a hash's four bytes is, in a table of up to 32,768. */
export const placeOf = (hash: number, index: number, size: number) =>
  Math.imul(Math.imul(hash ^ (hash >>> (5 + 4 * index)), 0x297a2d39) >>> 16, size) >>> 16

let bytes: string | undefined

function valueAt(hash: number): number {
  bytes ??= atob(TABLE)
  let value = 0
  for (let index = 0; index < PLACES; index++) value ^= bytes.charCodeAt(placeOf(hash, index, bytes.length))
  return value
}

/** The number of the list that has the text between two offsets. */
export function listOf(part: Part, text: string, start = 0, end = text.length): number {
  const hash = hashOf(part, text, start, end)
  const value = valueAt(hash)
  if (value !== SEE_NEXT) return value > part.longLists ? UNLISTED : value
  const list = valueAt(~hash)
  return list > part.lastList ? UNLISTED : list
}
