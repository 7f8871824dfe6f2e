import { dampingOf, isCommon, type Model } from './model.js'

/** One window of an example, as one head sees it. */
export interface Lesson {
  features: number[]
  /** The log-odds that the shipped weights give it. */
  odds: number
  isFlagged: boolean
}

/**
 * The log-odds that an example is moved to, on its side of zero. One that was wrong by more goes as far past zero
 * as it fell short, so that a sentence with half of its rare words is carried too.
 */
const MARGIN = 3
const PASSES = 20

/** How freely a feature's weight moves: hardly, if ordinary text has it too. */
const COMMON_FREEDOM = 0.03
/** A rare feature moves more freely the more examples share it: those are the new slang. By that count. */
const RARE_FREEDOM = [0, 1, 8, 40]
/** An example with nothing rare to learn is left short of the margin, rather than bend the common words. */
const SLACK = 1

function freedomsOf(model: Model, lessons: Lesson[]): Map<number, number> {
  const agreement = new Map<number, number>()
  for (const { features, isFlagged } of lessons) {
    for (const feature of new Set(features)) {
      agreement.set(feature, (agreement.get(feature) ?? 0) + (isFlagged ? 1 : -1))
    }
  }
  const freedoms = new Map<number, number>()
  for (const [feature, votes] of agreement) {
    const rare = RARE_FREEDOM[Math.min(Math.abs(votes), RARE_FREEDOM.length - 1)] as number
    freedoms.set(feature, isCommon(model, feature) ? COMMON_FREEDOM : rare)
  }
  return freedoms
}

/**
 * Finds the smallest change to a head's weights that puts each lesson on its side, by coordinate descent on the
 * dual of a support vector machine. Returns the change by feature.
 */
export function teach(model: Model, lessons: Lesson[]): Map<number, number> {
  const freedoms = freedomsOf(model, lessons)
  const changes = new Map<number, number>()
  const sumOf = (values: Map<number, number>, features: number[]) =>
    features.reduce((sum, feature) => sum + (values.get(feature) ?? 0), 0)
  const pulls = lessons.map((lesson) => ({
    ...lesson,
    freedom: sumOf(freedoms, lesson.features),
    strength: 0,
  }))

  for (let pass = 0; pass < PASSES; pass++) {
    for (const pull of pulls) {
      const { features, odds, freedom, strength } = pull
      const sign = pull.isFlagged ? 1 : -1
      const damping = dampingOf(features.length)
      const margin = Math.max(MARGIN, MARGIN / 2 - sign * odds)
      const shortfall = margin - sign * (odds + damping * sumOf(changes, features)) - SLACK * strength
      const step = Math.max(-strength, shortfall / (freedom * damping ** 2 + SLACK))
      if (!step) continue
      pull.strength += step
      for (const feature of features) {
        const change = sign * step * damping * (freedoms.get(feature) as number)
        changes.set(feature, (changes.get(feature) ?? 0) + change)
      }
    }
  }
  return changes
}
