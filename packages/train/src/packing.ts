import {
  type Column,
  HASH_SET_SLOTS,
  type HashSet,
  type Model,
  PARAMETER_STEP,
  type PackedModel,
  type Table,
  type Values,
  WORD_SIZE,
} from './sdk.js'
import { Tally } from './tally.js'

export function hashSetOf(hashes: Iterable<number>): HashSet {
  const set = new Uint8Array(HASH_SET_SLOTS)
  for (const hash of hashes) set[hash % HASH_SET_SLOTS] = 1
  return set
}

/** The most that the reader can hold. */
const MAX_LOW_BITS = 20

function columnOf(numbers: number[]): Column {
  const sizes = Array.from({ length: MAX_LOW_BITS + 1 }, (_, lowBits) =>
    numbers.reduce((size, number) => size + (number >> lowBits) + lowBits, 0),
  )
  const lowBits = sizes.indexOf(Math.min(...sizes))
  const codeOf = (number: number) =>
    '1'.repeat(number >> lowBits) + (number % 2 ** lowBits).toString(2).padStart(lowBits + 1, '0')
  // The reader looks ahead, and is slowed by reading past the end.
  const stream = numbers.map(codeOf).join('') + '0'.repeat(lowBits + 1)
  const bytes = stream.match(/.{1,8}/g) ?? []
  const base64 = Buffer.from(bytes.map((bits) => Number.parseInt(bits.padEnd(8, '0'), 2))).toString('base64')
  return { count: numbers.length, lowBits, base64 }
}

const gapsOf = (places: number[]) => columnOf(places.map((place, index) => place - (places[index - 1] ?? 0)))

function valuesOf(values: number[]): Values {
  const tally = new Tally()
  tally.add(values)
  const byRank = tally.ranked()
  return { byRank, ranks: columnOf(values.map((value) => byRank.indexOf(value))) }
}

/** The slots of a hash table that are not all zero. */
function usedSlots(table: Int8Array | HashSet, width = 1): number[] {
  const used = new Set<number>()
  table.forEach((value, index) => {
    if (value) used.add(Math.floor(index / width))
  })
  return [...used]
}

function tableOf(table: Int8Array, width = 1): Table {
  const slots = usedSlots(table, width)
  const values = slots.flatMap((slot) => [...table.subarray(slot * width, (slot + 1) * width)])
  return { gaps: gapsOf(slots), values: valuesOf(values) }
}

/** Writes a model as `unpackModel` reads it. */
export function packModel({ lexicon, weights, network, biases, leanings, common }: Model): PackedModel {
  const terms = [...lexicon.terms].sort(([one], [other]) => one - other)
  return {
    biases,
    leanings,
    terms: { gaps: gapsOf(terms.map(([key]) => key)), values: valuesOf(terms.map(([, concept]) => concept)) },
    starts: gapsOf(usedSlots(lexicon.starts)),
    weights: tableOf(weights),
    parameters: valuesOf([...network.parameters].map((parameter) => parameter / PARAMETER_STEP)),
    words: tableOf(network.words, WORD_SIZE),
    common: gapsOf(usedSlots(common)),
  }
}
