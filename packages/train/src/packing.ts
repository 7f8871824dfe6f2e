import { FIRST_CODE, KEYS_PER_PLACE, LONG_GAP, MAX_WEIGHT, type Model, type PackedModel } from './sdk.js'

const columnOf = (digits: number[]) => digits.map((digit) => String.fromCharCode(FIRST_CODE + digit)).join('')

function gapsOf(places: number[]): string {
  const digits = places.flatMap((place, index) => {
    const gap = place - (places[index - 1] ?? 0)
    return [...new Array<number>(Math.floor(gap / LONG_GAP)).fill(LONG_GAP), gap % LONG_GAP]
  })
  return columnOf(digits)
}

/** Writes a model as `unpackModel` reads it. */
export function packModel(model: Model): PackedModel {
  const terms = [...model.lexicon].sort(([one], [other]) => one - other)
  const weights: [slot: number, weight: number][] = []
  model.weights.forEach((weight, slot) => {
    if (weight) weights.push([slot, weight])
  })
  if (weights.some(([, weight]) => Math.abs(weight) > MAX_WEIGHT)) {
    throw new Error('A weight is too large to write. Do two fixes contradict each other?')
  }
  return {
    ...model,
    lexicon: {
      gaps: gapsOf(terms.map(([key]) => Math.floor(key / KEYS_PER_PLACE))),
      rests: columnOf(terms.map(([key]) => key % KEYS_PER_PLACE)),
      concepts: columnOf(terms.map(([, concept]) => concept)),
    },
    weights: {
      gaps: gapsOf(weights.map(([slot]) => slot)),
      values: columnOf(weights.map(([, weight]) => weight + MAX_WEIGHT)),
    },
  }
}
