import type { Unit } from '../../text/figure-units.js'
import type { Figure } from '../../text/figures.js'
import { type Claim, covers } from './claims.js'
import type { Source } from './source.js'

export interface Quote {
  source: Source
  figure: Figure
  /** The claim's digits before they were rounded. */
  exact: number
  isRounded: boolean
}

/** What a source's figure, read in `unit`, may be worth to a claim in `wanted`: multiples of its digits. */
function factorsFor(wanted: Unit, figure: Figure, unit: Unit, source: Source): number[] {
  if (wanted.kind === 'ratio') {
    if (unit.kind !== 'bare') return unit.kind === 'ratio' ? [unit.factor] : []
    if (source.isInProse(figure)) return []
    // A field or a column may hold per cent, basis points or a fraction.
    return figure.step < 1 ? [0.01, wanted.factor, 1] : [0.01, wanted.factor]
  }
  if (unit.kind === 'ratio') return wanted.kind === 'bare' ? [unit.factor, 1] : []
  // A column may be in cents.
  if (unit.kind === 'bare' && wanted.factor < 1) return [1, wanted.factor]
  if (unit.factor === 1) return [1, ...source.scalesOf(figure)]
  return wanted.factor === 1 ? [unit.factor, 1] : [unit.factor]
}

/** A rise is not a quotation of a fall. Without a sign the words give the direction, and they are not read. */
function isOpposite(claimed: Figure, figure: Figure, source: Source): boolean {
  const sign =
    figure.sign || (source.isJson && claimed.unit.kind === 'ratio' && figure.unit.kind === 'bare' ? 1 : 0)
  return claimed.sign * sign < 0
}

/** The digits that a claim would have if it gave a source's figure in full, if it is a way to write that figure. */
function exactDigits(claim: Claim, figure: Figure, source: Source): number | undefined {
  const { digits, unit } = claim.figure
  if (isOpposite(claim.figure, figure, source)) return
  if (figure.role === 'label') {
    // A year is not a revenue of "2.0 billion", though a cell that looks like a year may be quoted in full.
    return figure.digits === digits && (unit.factor === 1 || digits >= 1000) ? digits : undefined
  }
  for (const wanted of claim.units) {
    for (const read of figure.sharedUnit ? [figure.unit, figure.sharedUnit] : [figure.unit]) {
      for (const factor of factorsFor(wanted, figure, read, source)) {
        const exact = (figure.digits * factor) / wanted.factor
        if (covers(claim, exact)) return exact
      }
    }
  }
}

/** The figure that a claim quotes: the first that it gives in full, or else the closest that rounds to it. */
export function findQuote(claim: Claim, sources: Iterable<Source>): Quote | undefined {
  const { digits } = claim.figure
  let best: Quote | undefined
  for (const source of sources) {
    for (const figures of source.near(Math.max(claim.low, digits / 2), claim.high)) {
      for (const figure of figures) {
        const exact = exactDigits(claim, figure, source)
        if (exact === undefined) continue
        const error = Math.abs(exact - digits)
        if (error <= digits * 1e-12) return { source, figure, exact: digits, isRounded: false }
        if (!best || error < Math.abs(best.exact - digits)) best = { source, figure, exact, isRounded: true }
      }
    }
  }
  return best
}
