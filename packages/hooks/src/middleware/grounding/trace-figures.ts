import { type Figure, findFigures, plainText } from '../../text/figures.js'
import { type Claim, claimsIn, covers } from './claims.js'
import { Derivations, placeInAnswer } from './derive.js'
import type { Fit } from './fit.js'
import type { Term } from './formulas.js'
import { findQuote } from './quote.js'
import { slipFinder } from './slips.js'
import type { Source } from './source.js'
import type { FigureTrace, Finding } from './trace-format.js'

/** A result may rest on one that is stated after it, so the answer is gone over again while that helps. */
const MAX_ROUNDS = 4

/** Only the latest results are looked at for one that a figure repeats. */
const MAX_RESULTS = 100

/** The digits of an earlier result in a claim's unit, if the claim says it again: 0.308 as "about 31%". */
function repeated(claim: Claim, { figure: { unit }, exact, figure }: Term): number | undefined {
  const wanted = claim.figure.unit
  if (unit.kind !== wanted.kind && unit.kind !== 'bare' && wanted.kind !== 'bare') return
  const factors = [unit.factor / wanted.factor]
  if (unit.factor === 1 || wanted.factor === 1) factors.push(1)
  if (unit.factor === 1 && wanted.factor > 1e3) factors.push(1e-3)
  return factors
    .flatMap((factor) => [exact * factor, figure.digits * factor])
    .find((digits) => covers(claim, digits))
}

/** Traces each figure of an answer. `readSources` is called only if there is one. */
export function traceFigures(answer: string, question: string, readSources: () => Source[]): FigureTrace[] {
  if (!/[\d０-９]/.test(answer)) return []
  const text = plainText(answer)
  const figures = findFigures(text).flatMap((figure) =>
    figure.cells && /[[,]/.test(text[figure.start - 1] ?? '') && figure.unit.kind === 'bare'
      ? figure.cells
      : figure,
  )
  const claims = claimsIn(text, figures, question)
  if (!claims.length) return []
  const sources = readSources()
  const findings = new Map<Claim, Finding>()
  const terms = new Map<Figure, Term>()
  const results: { term: Term; finding: Finding }[] = []
  let finder: ReturnType<typeof slipFinder> | undefined
  const slipOf = ({ figure }: Claim) => {
    finder ??= slipFinder(text, sources)
    return finder(figure)
  }

  function accept(claim: Claim, finding: Finding, exact: number): void {
    const { figure } = claim
    const term = { figure, place: placeInAnswer(figure), exact }
    findings.set(claim, finding)
    terms.set(figure, term)
    if (finding.status === 'derived') results.push({ term, finding })
  }

  function acceptFit(claim: Claim, fit: Fit | undefined): boolean {
    if (!fit) return false
    const { operation, terms } = fit.formula
    accept(claim, { status: 'derived', operation, operands: terms.map(({ place }) => place) }, fit.exact)
    return true
  }

  function acceptRepeat(claim: Claim): boolean {
    for (const { term, finding } of results.slice(-MAX_RESULTS)) {
      const exact = repeated(claim, term)
      if (exact === undefined) continue
      accept(claim, finding, exact)
      return true
    }
    return false
  }

  for (const claim of claims) {
    const quote = findQuote(claim, sources)
    if (!quote) continue
    if (quote.isRounded && slipOf(claim)?.hasSameWords) continue
    accept(claim, { status: 'quoted', source: quote.source.placeOf(quote.figure) }, quote.exact)
  }

  let open = claims.filter((claim) => !findings.has(claim))
  if (open.length) {
    // "100 shares" is no claim, but "at $12.35 they cost $1,235" is calculated from it.
    const derivations = new Derivations({ text, figures, question, terms }, sources)
    const isExplained = (claim: Claim) =>
      acceptFit(claim, derivations.shown(claim)) ||
      acceptRepeat(claim) ||
      (!slipOf(claim)?.hasSameWords &&
        acceptFit(
          claim,
          derivations.beside(claim) ?? derivations.inAnswer(claim) ?? derivations.inSources(claim),
        ))
    for (let round = 0, count = Infinity; round < MAX_ROUNDS && open.length < count; round++) {
      count = open.length
      open = open.filter((claim) => !isExplained(claim))
    }
  }
  for (const claim of open) {
    const slip = slipOf(claim)
    findings.set(claim, { status: 'untraced', ...(slip && { nearest: slip.source.placeOf(slip.figure) }) })
  }
  return claims.map((claim) => ({
    start: claim.figure.start,
    end: claim.figure.end,
    ...(findings.get(claim) as Finding),
  }))
}
