import { dampingOf, isCommon, type Model } from './model.js'

/** One window of an example, as one head sees it. */
export interface Lesson {
  features: number[]
  /** The log-odds that the shipped weights give it. */
  odds: number
  isFlagged: boolean
}

/** The log-odds that an example is moved to, on its side of zero. */
const MARGIN = 2.5
/**
 * A few examples go further, by this and by as much as they fell short, so that a sentence with half of their rare
 * words is carried too. Many such leaps would add up and disturb ordinary text, so each shrinks as examples grow.
 */
const LEAP = 10
const FEW_LESSONS = 5
const PASSES = 20

/** How freely a feature's weight moves: hardly, if ordinary text has it too. */
const COMMON_FREEDOM = 0.01
/** A rare feature moves more freely the more examples share it: those are the new slang. By that count. */
const RARE_FREEDOM = [0, 1, 8, 40]
/** An example with nothing rare to learn is left short of the margin, rather than bend the common words. */
const SLACK = 1

interface Weight {
  /** How many more flagged lessons than harmless ones have the feature. */
  votes: number
  freedom: number
  change: number
}

function weightsOf(model: Model, lessons: Lesson[]): Map<number, Weight> {
  const weights = new Map<number, Weight>()
  for (const { features, isFlagged } of lessons) {
    for (const feature of features) {
      const weight = weights.get(feature) ?? { votes: 0, freedom: 0, change: 0 }
      weights.set(feature, weight)
      weight.votes += isFlagged ? 1 : -1
    }
  }
  for (const [feature, weight] of weights) {
    const rare = RARE_FREEDOM[Math.min(Math.abs(weight.votes), RARE_FREEDOM.length - 1)] as number
    weight.freedom = isCommon(model, feature) ? COMMON_FREEDOM : rare
  }
  return weights
}

/** Makes the step that moves one lesson to its margin, or lets it back if others have carried it past. */
function stepFor(
  { features, odds, isFlagged }: Lesson,
  all: Map<number, Weight>,
  boldness: number,
): () => void {
  const weights = features.map((feature) => all.get(feature) as Weight)
  const sign = isFlagged ? 1 : -1
  const damping = dampingOf(features.length)
  // Examples that share rare words show which of them matter, and need less of a leap.
  const allies = Math.max(
    1,
    ...weights.map(({ votes, freedom }) => (freedom > COMMON_FREEDOM ? sign * votes : 0)),
  )
  const margin = MARGIN + (boldness / allies ** 2) * (LEAP + Math.max(0, -sign * odds))
  const reach = weights.reduce((sum, { freedom }) => sum + freedom, 0) * damping ** 2 + SLACK
  let strength = 0
  return () => {
    const lead = sign * (odds + damping * weights.reduce((sum, { change }) => sum + change, 0))
    const step = Math.max(-strength, (margin - lead - SLACK * strength) / reach)
    strength += step
    for (const weight of weights) weight.change += sign * step * damping * weight.freedom
  }
}

/**
 * Finds the smallest change to a head's weights that puts each lesson on its side, by coordinate descent on the
 * dual of a support vector machine. Returns the change by feature.
 */
export function teach(model: Model, lessons: Lesson[]): Map<number, number> {
  const weights = weightsOf(model, lessons)
  const boldness = Math.min(1, FEW_LESSONS / lessons.length)
  const steps = lessons.map((lesson) => stepFor(lesson, weights, boldness))
  for (let pass = 0; pass < PASSES; pass++) for (const step of steps) step()
  return new Map([...weights].map(([feature, { change }]) => [feature, change]))
}
