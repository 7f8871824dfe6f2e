import type { Unit } from '../../text/figure-units.js'
import { type Claim, covers } from './claims.js'
import type { Formula, Term } from './formulas.js'

export interface Fit {
  formula: Formula
  /** The claim's digits before they were rounded. */
  exact: number
}

/** What a result made from figures with no scale may be in, since their table may have one. */
const WESTERN_SCALES = [1, 1e3, 1e6, 1e9]
const CHINESE_SCALES = [1, 1e4, 1e8]

/** What one of a claim's digits may be worth in a formula's result. `scale` is the largest among its terms. */
function worthsOf({ kind, factor }: Unit, { gives, terms, operation }: Formula, scale: number): number[] {
  if (kind === 'ratio') {
    // The working may multiply by 100 itself, and a column of percentages may have no signs.
    if (operation === 'expression') return [factor, factor * 100]
    if (gives !== 'amount') return [factor]
    return operation !== 'product' && terms.every(mayBePercent) ? [factor * 100] : []
  }
  if (gives === 'share') return kind === 'bare' ? [1, 0.01] : []
  if (factor === 1) return scale === 1 ? [1] : [1, scale]
  if (scale > 1) return [factor]
  const scales = factor === 1e4 || factor === 1e8 ? CHINESE_SCALES : WESTERN_SCALES
  return scales.filter((table) => table === 1 || table <= factor).map((table) => factor / table)
}

const mayBePercent = ({ figure }: Term) => figure.unit.kind === 'bare' && figure.digits <= 100

const asWritten = ({ figure }: Term) => figure.digits * figure.unit.factor
const unrounded = ({ figure, exact }: Term) => exact * figure.unit.factor
const unscaled = ({ figure }: Term) => figure.digits * Math.min(figure.unit.factor, 1)

/** The digits that a formula would give a claim, in each way that its units can be read. */
function readings(formula: Formula, units: Unit[]): number[] {
  const { terms, compute } = formula
  const digits: number[] = []
  const read = (value: (term: Term) => number, worths: number[]) => {
    if (!worths.length) return
    const result = Math.abs(compute(...terms.map(value)))
    for (const worth of worths) digits.push(result / worth)
  }
  const scale = terms.reduce((largest, { figure }) => Math.max(largest, figure.unit.factor), 0)
  for (const unit of units) {
    const worths = worthsOf(unit, formula, scale)
    read(asWritten, worths)
    if (terms.some(({ figure, exact }) => exact !== figure.digits)) read(unrounded, worths)
    // In "6,489 / 267.5 million" the scale was left off one figure.
    if (worths.length && scale > 1 && terms.some(({ figure }) => figure.unit.factor === 1)) {
      read(unscaled, unit.kind === 'ratio' ? worths : [1])
    }
  }
  return digits
}

/** Results within these factors of a claim show how thickly they lie around it. They bunch near their terms. */
const NEIGHBOURHOODS = [1.5, 1.05]

/**
 * The first formula that gives a claim, unless that could well be luck. Enough formulas will explain any number,
 * so the wrong results that land near the claim are counted: with the claim's precision, they give the number of
 * matches to expect by chance, which must stay within `maxLuck`.
 */
export function findFit(claim: Claim, formulas: Formula[], maxLuck: number): Fit | undefined {
  const { digits } = claim.figure
  const width = claim.high - claim.low
  const neighbourhoods = NEIGHBOURHOODS.map((factor) => ({
    low: digits / factor,
    high: digits * factor,
    misses: new Set<number>(),
  }))
    // One barely wider than the claim's own range holds too few results to tell anything.
    .filter(({ low, high }, index) => !index || high - low > width * 50)
  let fit: Fit | undefined
  for (const formula of formulas) {
    for (const exact of readings(formula, claim.units)) {
      if (covers(claim, exact)) {
        fit ??= { formula, exact }
        continue
      }
      for (const { low, high, misses } of neighbourhoods) {
        if (exact > low && exact < high && (misses.add(exact).size * width) / (high - low) > maxLuck) return
      }
    }
  }
  return fit
}
