import { flagOf, type Labelled } from './corpus.js'
import { packLexicon } from './lexicon.js'
import { ownSamples, REQUIRED_SITUATIONS, type Sample } from './samples.js'
import { dampingOf, Features, flagsOf, headOf, isCommon, type Model, slotOf, ZERO } from './sdk.js'
import { MAX_STEPS, packWeights } from './train.js'

/** A corrected sentence is moved this far past the threshold, in log-odds. */
const MARGIN = 0.5
const MAX_PASSES = 10

/**
 * Changes a model as little as it takes to get the whole corpus right: it moves only the rare features of the
 * sentences that it gets wrong. So it needs no outside text, and keeps what that text taught.
 */
export function correct(model: Model, corpus: Labelled[]): { model: Model; stillWrong: string[] } {
  const lexicon = packLexicon()
  const samples = ownSamples(corpus, new Features(lexicon))
  const steps = Int8Array.from(model.weights, (char) => char.charCodeAt(0) - ZERO)

  /** Returns whether the head had the sample wrong. */
  function nudge({ hashes, situations }: Sample, head: number, sign: number): boolean {
    const slotFor = (hash: number) => slotOf(hash, head, steps.length)
    const biases = situations.slice(0, REQUIRED_SITUATIONS).map((at) => model.biases[head]?.[at] as number)
    const bias = sign > 0 ? Math.min(...biases) : Math.max(...biases)
    const scale = model.step * dampingOf(hashes.length)
    const lead = () =>
      sign * (bias + scale * hashes.reduce((sum, hash) => sum + (steps[slotFor(hash)] as number), 0))
    if (lead() > 0) return false
    const rare = [...hashes].filter((hash) => !isCommon(model, hash)).map(slotFor)
    for (let turn = 0; turn < MAX_STEPS * rare.length && lead() < MARGIN; turn++) {
      const slot = rare[turn % rare.length] as number
      if (sign * (steps[slot] as number) < MAX_STEPS) steps[slot] = (steps[slot] as number) + sign
    }
    return true
  }

  function wasWrong(sample: Sample): boolean {
    const own = flagOf(sample.label ?? 'none')
    const flags = own ? [own] : flagsOf(sample.side)
    return flags.filter((flag) => nudge(sample, headOf(flag), own ? 1 : -1)).length > 0
  }

  let wrong = samples.filter(wasWrong)
  for (let pass = 1; pass < MAX_PASSES && wrong.length; pass++) wrong = samples.filter(wasWrong)
  return {
    model: { ...model, lexicon, weights: packWeights(steps) },
    stillWrong: wrong.map(({ text }) => text),
  }
}
