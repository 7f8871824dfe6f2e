import { FAR_LIMIT, FEATURE_BITS, STEPS, ZERO_CODE } from '../../../hooks/src/detect/kinds/name/judge.js'
import { shuffled } from '../random.js'
import type { Sample } from './samples.js'

const EPOCHS = 16
const RATE = 0.3

/** A feature gets a weight only once its evidence adds up to this, which keeps the weights few. */
const L1 = 5
const L2 = 4

/** The codes on either side of zero that need no escape in a string. */
const MOST_STEPS = 39

const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(limit, value))

/** Softmax regression over a place's candidates and "no name", by FTRL-Proximal (McMahan and others, 2013). */
export function fit(samples: Sample[], random: () => number): Float64Array {
  const weights = new Float64Array(2 ** FEATURE_BITS)
  const mean = new Float64Array(weights.length)
  const evidence = new Float64Array(weights.length)
  const squares = new Float64Array(weights.length)

  const scoreOf = (features: number[]) =>
    features.reduce((sum, feature) => sum + (weights[feature] as number), 0)

  function learn(feature: number, gradient: number): void {
    const before = Math.sqrt(squares[feature] as number)
    const after = Math.hypot(before, gradient)
    const sum =
      (evidence[feature] as number) + gradient - ((after - before) / RATE) * (weights[feature] as number)
    squares[feature] = after ** 2
    evidence[feature] = sum
    weights[feature] = (-Math.sign(sum) * Math.max(0, Math.abs(sum) - L1)) / ((1 + after) / RATE + L2)
  }

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { candidates, answer, weight } of shuffled(samples, random)) {
      const farScores = candidates.map(({ far }) => scoreOf(far))
      const odds = candidates.map(({ near }, index) =>
        Math.exp(scoreOf(near) + clamp(farScores[index] as number, FAR_LIMIT)),
      )
      const total = odds.reduce((sum, each) => sum + each, 1)
      candidates.forEach(({ near, far }, index) => {
        const gradient = weight * ((odds[index] as number) / total - +(index === answer))
        const farScore = farScores[index] as number
        // Past its limit, a sentence's score has nothing to gain by going further.
        const isAtLimit = Math.abs(farScore) > FAR_LIMIT && farScore * gradient < 0
        if (Math.abs(gradient) > 1e-4)
          for (const feature of isAtLimit ? near : [...near, ...far]) learn(feature, gradient)
      })
    }
    // The mean of the later passes depends less on the order of the samples than the last one does.
    if (epoch >= EPOCHS / 2)
      for (const [feature, weight] of weights.entries())
        mean[feature] = (mean[feature] as number) + weight / (EPOCHS / 2)
  }
  return mean
}

/** The weights as the judge reads them. */
export const packWeights = (weights: Float64Array) =>
  Array.from(weights, (weight) => {
    const steps = clamp(Math.round(weight * STEPS), MOST_STEPS)
    return String.fromCharCode(ZERO_CODE + steps)
  }).join('')
