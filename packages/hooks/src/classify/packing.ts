import { lazy } from '../internal/lazy.js'
import { HASH_SET_SLOTS, type HashSet } from './hash.js'
import { type Model, WEIGHT_SLOTS } from './model.js'
import { Network, PARAMETER_STEP, WORD_SLOTS } from './network.js'
import { WORD_SIZE } from './pass.js'

/**
 * Whole numbers from 0 up, in a Rice code: a 1 for each multiple of `2 ** lowBits`, a 0, and then the low bits. That
 * takes a seventh less than gzip makes of digits.
 */
export interface Column {
  count: number
  lowBits: number
  base64: string
}

/** Numbers with few different values. Each is written as its rank among them, the commonest first. */
export interface Values {
  byRank: number[]
  ranks: Column
}

/** A table that is mostly empty: the gaps between the places in use, and what they hold. */
export interface Table {
  gaps: Column
  values: Values
}

/** A model as it ships. */
export interface PackedModel extends Pick<Model, 'biases' | 'leanings'> {
  terms: Table
  starts: Column
  weights: Table
  parameters: Values
  words: Table
  common: Column
}

function numbersOf({ count, lowBits, base64 }: Column): Int32Array {
  const bytes = atob(base64)
  const numbers = new Int32Array(count)
  let next = 0
  // The last `unread` bits of `held` come next.
  let held = 0
  let unread = 0
  for (let index = 0; index < count; index++) {
    let high = -1
    do {
      for (; unread <= lowBits; unread += 8) held = ((held & 0x3fffff) << 8) | bytes.charCodeAt(next++)
      high++
    } while ((held >> --unread) & 1)
    unread -= lowBits
    numbers[index] = (high << lowBits) | ((held >> unread) & ((1 << lowBits) - 1))
  }
  return numbers
}

/** A hash table with `width` numbers in each slot. */
function tableOf({ gaps, values }: Table, { slots, width }: { slots: number; width: number }): Int8Array {
  const table = new Int8Array(slots * width)
  const { byRank } = values
  const ranks = numbersOf(values.ranks)
  let start = 0
  numbersOf(gaps).forEach((gap, index) => {
    start += gap * width
    for (let at = 0; at < width; at++)
      table[start + at] = byRank[ranks[index * width + at] as number] as number
  })
  return table
}

function hashSetOf(gaps: Column): HashSet {
  const set = new Uint8Array(HASH_SET_SLOTS)
  let place = 0
  numbersOf(gaps).forEach((gap) => {
    place += gap
    set[place] = 1
  })
  return set
}

function termsOf({ gaps, values }: Table): Map<number, number> {
  const terms = new Map<number, number>()
  const ranks = numbersOf(values.ranks)
  let key = 0
  numbersOf(gaps).forEach((gap, index) => {
    key += gap
    terms.set(key, values.byRank[ranks[index] as number] as number)
  })
  return terms
}

function networkOf({ parameters, words }: PackedModel): Network {
  const parameterOf = (rank: number) => (parameters.byRank[rank] as number) * PARAMETER_STEP
  return new Network(
    new Float64Array(numbersOf(parameters.ranks)).map(parameterOf),
    tableOf(words, { slots: WORD_SLOTS, width: WORD_SIZE }),
  )
}

export function unpackModel(packed: PackedModel): Model {
  // Many runs have no close call, and few layers have examples.
  const network = lazy(() => networkOf(packed))
  const common = lazy(() => hashSetOf(packed.common))
  return {
    lexicon: { terms: termsOf(packed.terms), starts: hashSetOf(packed.starts) },
    weights: tableOf(packed.weights, { slots: WEIGHT_SLOTS, width: 1 }),
    biases: packed.biases,
    leanings: packed.leanings,
    get network() {
      return network()
    },
    get common() {
      return common()
    },
  }
}
