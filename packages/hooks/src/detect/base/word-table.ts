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

/** The hash of a word with one more character, in any letter case. */
function hashWith(hash: number, code: number): number {
  const plain = code === 0x2019 ? 0x27 : code > 64 && code < 0xdf ? code | 32 : code
  const mixed = Math.imul(hash ^ plain, 0x2c1b3c6d)
  return mixed ^ (mixed >>> 15)
}

/** The hash of the text between two offsets. */
export function hashOf(part: Part, text: string, start: number, end: number): number {
  let hash = part.seed
  for (let offset = start; offset < end; offset++) hash = hashWith(hash, text.charCodeAt(offset))
  return hash
}

export const PLACES = 4

/** Where one of a hash's four bytes is, in a table of up to 32,768. */
export const placeOf = (hash: number, index: number, size: number) =>
  Math.imul(Math.imul(hash ^ (hash >>> (5 + 4 * index)), 0x297a2d39) >>> 16, size) >>> 16

let bytes: Uint8Array | undefined

function decodeTable(): Uint8Array {
  const binary = atob(TABLE)
  const decoded = new Uint8Array(binary.length)
  for (let index = 0; index < binary.length; index++) decoded[index] = binary.charCodeAt(index)
  return decoded
}

function valueAt(hash: number): number {
  bytes ??= decodeTable()
  const size = bytes.length
  return (
    (bytes[placeOf(hash, 0, size)] as number) ^
    (bytes[placeOf(hash, 1, size)] as number) ^
    (bytes[placeOf(hash, 2, size)] as number) ^
    (bytes[placeOf(hash, 3, size)] as number)
  )
}

/** The number of the list that has the word with a hash. */
function listOfHash(part: Part, hash: number): number {
  const value = valueAt(hash)
  if (value !== SEE_NEXT) return value > part.longLists ? UNLISTED : value
  const list = valueAt(~hash)
  return list > part.lastList ? UNLISTED : list
}

/** The number of the list that has the text between two offsets. */
export const listOf = (part: Part, text: string, start = 0, end = text.length) =>
  listOfHash(part, hashOf(part, text, start, end))

/** The same for a word of one character, and of two, by their codes. */
export const listOfCode = (part: Part, code: number) => listOfHash(part, hashWith(part.seed, code))
export const listOfPair = (part: Part, first: number, second: number) =>
  listOfHash(part, hashWith(hashWith(part.seed, first), second))
