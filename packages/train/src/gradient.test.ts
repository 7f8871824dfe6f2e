import { expect, it } from 'vitest'
import { Gradient } from './gradient.js'
import { seeded } from './random.js'
import { Network, PARAMETER_COUNT, WORD_SIZE, WORD_SLOTS, WORD_STEP } from './sdk.js'

const NUDGE = 1e-5
const ERRORS = [100, -50, 0, 200]
const sequence = { length: 5, roles: Uint8Array.of(3, 64, 20, 3, 69), words: Int32Array.of(1, 2, 3, 1, 4) }

it('gives the slopes that nudging each number of the network shows', () => {
  const random = seeded(5)
  const parameters = Float64Array.from({ length: PARAMETER_COUNT }, () => random() - 0.5)
  // Not whole steps, as shipped words are, so that they can be nudged.
  const words = new Float64Array(WORD_SLOTS * WORD_SIZE)
  const wordPlaces = Array.from({ length: 5 * WORD_SIZE }, (_, place) => place)
  for (const place of wordPlaces) words[place] = 4 * random() - 2
  const network = new Network(parameters, words)
  const gradient = new Gradient(network)
  network.read(sequence)
  gradient.add(sequence, ERRORS)

  function slopeAt(numbers, place) {
    const before = numbers[place]
    const [low, high] = [before - NUDGE, before + NUDGE].map((value) => {
      numbers[place] = value
      network.read(sequence)
      return ERRORS.reduce((sum, error, output) => sum + error * network.oddsOf(output), 0)
    })
    numbers[place] = before
    return (high - low) / (2 * NUDGE)
  }

  for (const place of parameters.keys())
    expect(gradient.parameters[place]).toBeCloseTo(slopeAt(parameters, place), 2)
  for (const place of wordPlaces)
    expect(gradient.words[place] * WORD_STEP).toBeCloseTo(slopeAt(words, place), 2)
})
