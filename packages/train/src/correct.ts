import { flagOf, type Labelled } from './corpus.js'
import { readLexicon } from './lexicon.js'
import { ownSamples, type Sample } from './samples.js'
import {
  doubtOf,
  evidenceOf,
  Features,
  FLAGS,
  type Flag,
  flagOdds,
  flagsOf,
  headOf,
  isCommon,
  logOdds,
  type Model,
  OPENING_ODDS,
  SURE,
  slotOf,
} from './sdk.js'

/** A corrected sentence is moved this far past the line, in log-odds. */
const MARGIN = 0.5
/** The topic's log-odds after a few words that name no subject. */
const VAGUE = -4
const MAX_PASSES = 10
/** The most steps that a weight moves for one sentence in one pass. */
const MAX_STEPS = 10

/** One thing that must hold of a sentence: `lead` is above zero. Moving `head` by `sign` brings it closer. */
interface Demand {
  sample: Sample
  head: number
  sign: 1 | -1
  lead(): number
}

function demandsOf(sample: Sample, model: Model): Demand[] {
  const { side, label } = sample
  // A sentence on another subject must be judged rightly alone. Any other must be so after vague words and amid talk of investing.
  const contexts = side === 'answer' && sample.isOnTopic !== false ? [VAGUE, SURE] : [OPENING_ODDS[side]]
  const onSide = (flag: Flag, sign: 1 | -1): Demand => {
    const leadIn = (context: number) =>
      sign * flagOdds(model, sample, { flag, doubt: doubtOf(evidenceOf(model, sample), context) })
    return { sample, head: headOf(flag), sign, lead: () => Math.min(...contexts.map(leadIn)) }
  }
  const flag = flagOf(label)
  const ofFlags = flagsOf(side).map((one) => onSide(one, one === flag ? 1 : -1))
  if (!flag || label === 'none') return ofFlags

  const head = headOf(label)
  const oddsOf = (one: number) => logOdds(model, sample, one)
  const rivals = FLAGS[flag].classes.filter((id) => id !== label).map(headOf)
  const lead = () => oddsOf(head) - Math.max(...rivals.map(oddsOf))
  return [...ofFlags, { sample, head, sign: 1, lead }]
}

/**
 * Changes a model as little as it takes to get the fixes right: it moves only the rare features of the sentences
 * that it gets wrong. So it needs no outside text, and keeps what that text taught.
 */
export function correct(before: Model, fixes: Labelled[]): { model: Model; stillWrong: string[] } {
  const weights = before.weights.slice()
  const model = { ...before, lexicon: readLexicon(), weights }
  const demands = ownSamples(fixes, new Features(model.lexicon)).flatMap((sample) => demandsOf(sample, model))
  const unmet = () => demands.filter(({ lead }) => lead() <= 0)

  function meet({ sample, head, sign, lead }: Demand): void {
    const rare = sample.hashes.filter((hash) => !isCommon(model, hash))
    for (let turn = 0; turn < MAX_STEPS * rare.length && lead() < MARGIN; turn++) {
      const slot = slotOf(rare[turn % rare.length] as number, head, weights.length)
      weights[slot] = (weights[slot] as number) + sign
    }
  }

  for (let pass = 0; pass < MAX_PASSES; pass++) unmet().forEach(meet)
  return { model, stillWrong: unmet().map(({ sample }) => sample.text) }
}
