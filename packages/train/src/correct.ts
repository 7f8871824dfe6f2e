import { flagOf, type Labelled } from './corpus.js'
import { packLexicon } from './lexicon.js'
import { ownSamples, REQUIRED_SITUATIONS, type Sample } from './samples.js'
import { dampingOf, Features, FLAGS, flagsOf, headOf, isCommon, type Model, slotOf, ZERO } from './sdk.js'
import { MAX_STEPS, packWeights } from './train.js'

/** A corrected sentence is moved this far past the line, in log-odds. */
const MARGIN = 0.5
const MAX_PASSES = 10

/** One thing that must hold of a sentence: `lead` is above zero. Moving `head` by `sign` brings it closer. */
interface Demand {
  sample: Sample
  head: number
  sign: 1 | -1
  lead(): number
}

function demandsOf(sample: Sample, model: Model, steps: Int8Array): Demand[] {
  const { hashes, side, label = 'none' } = sample
  const oddsOf = (head: number, situations: number[]) => {
    const sum = hashes.reduce((total, hash) => total + (steps[slotOf(hash, head, steps.length)] as number), 0)
    return situations.map(
      (at) => sum * model.step * dampingOf(hashes.length) + (model.biases[head]?.[at] as number),
    )
  }
  const situations = sample.situations.slice(0, REQUIRED_SITUATIONS)
  const onSide = (head: number, sign: 1 | -1): Demand => ({
    sample,
    head,
    sign,
    lead: () => Math.min(...oddsOf(head, situations).map((odds) => sign * odds)),
  })
  const flag = flagOf(label)
  if (!flag || label === 'none') return flagsOf(side).map((other) => onSide(headOf(other), -1))

  const head = headOf(label)
  const rivals = FLAGS[flag].classes.filter((id) => id !== label).map(headOf)
  const lead = () =>
    Math.min(...oddsOf(head, [0])) - Math.max(...rivals.flatMap((rival) => oddsOf(rival, [0])))
  return [onSide(headOf(flag), 1), { sample, head, sign: 1, lead }]
}

/**
 * Changes a model as little as it takes to get the whole corpus right: it moves only the rare features of the
 * sentences that it gets wrong. So it needs no outside text, and keeps what that text taught.
 */
export function correct(model: Model, corpus: Labelled[]): { model: Model; stillWrong: string[] } {
  const lexicon = packLexicon()
  const steps = Int8Array.from(model.weights, (char) => char.charCodeAt(0) - ZERO)
  const demands = ownSamples(corpus, new Features(lexicon)).flatMap((sample) =>
    demandsOf(sample, model, steps),
  )
  const unmet = () => demands.filter(({ lead }) => lead() <= 0)

  function meet({ sample, head, sign, lead }: Demand): void {
    const rare = sample.hashes.filter((hash) => !isCommon(model, hash))
    for (let turn = 0; turn < MAX_STEPS * rare.length && lead() < MARGIN; turn++) {
      const slot = slotOf(rare[turn % rare.length] as number, head, steps.length)
      if (sign * (steps[slot] as number) < MAX_STEPS) steps[slot] = (steps[slot] as number) + sign
    }
  }

  for (let pass = 0; pass < MAX_PASSES; pass++) unmet().forEach(meet)
  const stillWrong = unmet().map(({ sample }) => sample.text)
  return { model: { ...model, lexicon, weights: packWeights(steps) }, stillWrong }
}
