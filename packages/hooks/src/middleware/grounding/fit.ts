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

const hasScale = ({ figure }: Term) => figure.unit.factor > 1
const lacksScale = ({ figure }: Term) => figure.unit.factor === 1

/** What one of a claim's digits may be worth in a formula's result. */
function worthsOf({ kind, factor }: Unit, { gives, terms, operation }: Formula): number[] {
  if (kind === 'ratio') {
    // The working may multiply by 100 itself, and a column of percentages may have no signs.
    if (operation === 'expression') return [factor, factor * 100]
    if (gives !== 'amount') return [factor]
    return operation !== 'product' && terms.every(({ figure }) => figure.unit.kind === 'bare')
      ? [factor * 100]
      : []
  }
  if (gives === 'share') return kind === 'bare' ? [1, 0.01] : []
  if (factor === 1) return [1, Math.max(...terms.map(({ figure }) => figure.unit.factor))]
  if (terms.some(hasScale)) return [factor]
  const scales = factor === 1e4 || factor === 1e8 ? CHINESE_SCALES : WESTERN_SCALES
  return scales.filter((scale) => scale === 1 || scale <= factor).map((scale) => factor / scale)
}

/** The digits that a formula would give a claim, in each way that its units can be read. */
function readings(formula: Formula, units: Unit[]): number[] {
  const { terms, compute } = formula
  const results = [compute(...terms.map(({ figure }) => figure.digits * figure.unit.factor))]
  if (terms.some(({ figure, exact }) => exact !== figure.digits)) {
    results.push(compute(...terms.map(({ figure, exact }) => exact * figure.unit.factor)))
  }
  const digits = units
    .flatMap((unit) => worthsOf(unit, formula))
    .flatMap((worth) => results.map((result) => result / worth))
  if (terms.some(hasScale) && terms.some(lacksScale)) {
    // In "6,489 / 267.5 million" the scale was left off one figure.
    const result = compute(...terms.map(({ figure: { digits, unit } }) => digits * Math.min(unit.factor, 1)))
    const [unit] = units as [Unit]
    digits.push(...(unit.kind === 'ratio' ? worthsOf(unit, formula) : [1]).map((worth) => result / worth))
  }
  return digits.map(Math.abs)
}

/** Results within this factor of a claim show how thickly results lie around it. */
const NEIGHBOURHOOD = 1.5

/**
 * The first formula that gives a claim, unless that could well be luck. Enough formulas will explain any number,
 * so the wrong results that land near the claim are counted: with the claim's precision, they give the number of
 * matches to expect by chance, which must stay within `maxLuck`.
 */
export function findFit(claim: Claim, formulas: Formula[], maxLuck: number): Fit | undefined {
  const { digits } = claim.figure
  const around = { low: digits / NEIGHBOURHOOD, high: digits * NEIGHBOURHOOD }
  const chance = (claim.high - claim.low) / (around.high - around.low)
  const misses = new Set<number>()
  let fit: Fit | undefined
  for (const formula of formulas) {
    for (const exact of readings(formula, claim.units)) {
      if (covers(claim, exact)) fit ??= { formula, exact }
      else if (covers(around, exact)) misses.add(exact)
    }
    if (misses.size * chance > maxLuck) return
  }
  return fit
}
