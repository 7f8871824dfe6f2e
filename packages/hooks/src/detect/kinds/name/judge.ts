import type { Site } from '../../base/kind.js'
import { WORD } from '../../base/lists.js'
import { endsSentence, TOKEN, tokensOf } from './context.js'
import { WEIGHTS } from './weights.generated.js'

// Whether a candidate is a private person's name is a sum of learned weights: one for each trait of its own, for the
// words next to it, and for the words of its sentence. `pnpm train:people` learns them.

/** How far around a candidate the judge reads, which depends on how much a script packs into a character. */
export interface Script {
  id: number
  /** Enough characters for the two words before, and for the sentence so far. */
  nearBefore: number
  farBefore: number
  /** For `site.take`: as far as the next two words, and as far as the rest of a sentence. */
  nearAfter: RegExp
  farAfter: RegExp
}

/** Characters that could be a name. */
export interface Candidate {
  script: Script
  start: number
  end: number
  /** It is on the list of public people and firms, or of places. */
  isPublic: boolean
  /** A small number that sums up how much it looks like a name. */
  look: number
  /** Small numbers that describe it, each in a place of its own. */
  traits: number[]
}

/** One trait made of a number and another below four. */
export const pack = (trait: number, small: number) => trait * 4 + small

/** The value of a trait that does not apply. */
export const NONE = 999

export const FEATURE_BITS = 13

/** A weight is a character: this code stands for zero, and each step from it for a quarter. */
export const ZERO_CODE = 79
export const STEPS = 4

/**
 * The most that the rest of a sentence counts either way. So talk of markets cannot outweigh "my son" before a name,
 * and the sentence is read only for a candidate that its neighbours leave in doubt.
 */
export const FAR_LIMIT = 3

/** A doubtful name stays: to hide the manager or the firm that a customer asks about spoils the answer. */
const CAUTION = 0.25

/** No neighbours save a candidate that scores less than this by itself, so they are not read. */
const HOPELESS = -2.5

const featureOf = (script: Script, slot: number, one: number, other = 0) =>
  Math.imul(
    Math.imul((script.id << 28) | (slot << 20) | (one << 10) | other, 0x2c1b3c6d) >>> 5,
    0x297a2d39,
  ) >>>
  (32 - FEATURE_BITS)

/** None says where in its text a candidate stands: a message is as private after a report as alone. */
export function ownFeatures({ script, look, traits }: Candidate): number[] {
  const features = traits.map((trait, place) => featureOf(script, 0, place, trait))
  features.push(featureOf(script, 1, 0), featureOf(script, 2, look))
  return features
}

/** The features of the two words on each side. */
export function nearFeatures(site: Site, { script, start, end, look }: Candidate): number[] {
  const before = tokensOf(site.before(script.nearBefore, start))
  const after = tokensOf(site.take(script.nearAfter, end), 2)
  const left = before.pop() ?? TOKEN.edge
  const secondLeft = before.pop() ?? TOKEN.edge
  const right = after[0] ?? TOKEN.edge
  const secondRight = after[1] ?? TOKEN.edge
  return [
    featureOf(script, 3, left),
    featureOf(script, 4, right),
    featureOf(script, 5, secondLeft),
    featureOf(script, 6, secondRight),
    featureOf(script, 7, left, secondLeft),
    featureOf(script, 8, right, secondRight),
    featureOf(script, 9, left, right),
    featureOf(script, 10, left, look),
    featureOf(script, 11, right, look),
  ]
}

/** The features of the words in a candidate's sentence, and of those in the sentences around. */
export function farFeatures(site: Site, { script, start, end }: Candidate): number[] {
  const features: number[] = []
  const sides = [
    tokensOf(site.before(script.farBefore, start)).reverse(),
    tokensOf(site.take(script.farAfter, end)),
  ]
  for (const tokens of sides) {
    let slot = 12
    for (const token of tokens) {
      const feature = featureOf(script, slot, token)
      if (token > WORD.given && !features.includes(feature)) features.push(feature)
      if (endsSentence(token)) slot = 13
    }
  }
  return features
}

function scoreOf(features: number[]): number {
  let sum = 0
  for (const feature of features) sum += WEIGHTS.charCodeAt(feature) - ZERO_CODE
  return sum / STEPS
}

/**
 * The candidate that is a private person's name, if any is. They all start at one place. `odds` is what else speaks
 * for a name there, as a natural logarithm.
 */
export function judge(site: Site, candidates: Candidate[], odds: number): Candidate | undefined {
  let best: Candidate | undefined
  let bestScore = -FAR_LIMIT
  for (const candidate of candidates) {
    const own = odds - CAUTION + scoreOf(ownFeatures(candidate))
    const score = own < HOPELESS ? own : own + scoreOf(nearFeatures(site, candidate))
    if (score <= bestScore) continue
    best = candidate
    bestScore = score
  }
  return best && (bestScore > FAR_LIMIT || bestScore + scoreOf(farFeatures(site, best)) > 0)
    ? best
    : undefined
}
