import { findExactSpelledFigures } from '../../text/figure-words.js'
import { type Figure, findFigures, plainText } from '../../text/figures.js'
import { type Claim, claimsIn, covers } from './claims.js'
import { answerTerm, Derivations } from './derive.js'
import type { Term } from './formulas.js'
import { findQuote, type Quote } from './quote.js'
import { isTelling, type Slip, slipFinder, wordsBefore } from './slips.js'
import type { Source } from './source.js'
import type { FigureTrace, Finding } from './trace-format.js'

/** A result may rest on one that is stated after it, so the answer is gone over again while that helps. */
const MAX_ROUNDS = 4

/** Only the latest results are looked at for one that a figure repeats. */
const MAX_RESULTS = 100

/** The digits of an earlier result in a claim's unit, if the claim says it again: 0.308 as "about 31%". */
function repeated(claim: Claim, { figure: { unit, digits }, exact }: Term): number | undefined {
  const wanted = claim.figure.unit
  if (unit.kind !== wanted.kind && unit.kind !== 'bare' && wanted.kind !== 'bare') return
  const factors = [unit.factor / wanted.factor]
  // One of the two may leave out its table's scale.
  if (unit.factor === 1 || wanted.factor === 1) factors.push(1)
  if (unit.factor === 1 && wanted.factor > 1e3) factors.push(1e-3)
  return factors.flatMap((factor) => [exact * factor, digits * factor]).find((value) => covers(claim, value))
}

/** What is known so far of one answer's claims. */
class Tracer {
  readonly terms = new Map<Figure, Term>()
  readonly #findings = new Map<Claim, Finding>()
  readonly #results: { term: Term; finding: Finding }[] = []
  #findSlip: ReturnType<typeof slipFinder> | undefined

  constructor(
    readonly text: string,
    readonly sources: Source[],
  ) {}

  /** Traces a claim to a source that states it, and returns whether there is one. */
  quote(claim: Claim): boolean {
    const quote = findQuote(claim, this.sources)
    if (!quote || (quote.isRounded && this.#copiesAnother(claim, quote))) return false
    this.#findings.set(claim, { status: 'quoted', source: quote.source.placeOf(quote.figure) })
    this.terms.set(claim.figure, { ...answerTerm(claim.figure, quote.exact), quoted: quote.figure })
    return true
  }

  /** Traces a claim to arithmetic, and returns whether any gives it. */
  derive(claim: Claim, derivations: Derivations): boolean {
    const slip = this.#slipOf(claim)
    const shown = derivations.shown(claim, slip)
    if (!shown && this.#repeat(claim)) return true
    const fit = shown ?? derivations.implied(claim, slip)
    if (!fit) return false
    const { operation, terms } = fit.formula
    this.#addResult(
      claim,
      { status: 'derived', operation, operands: terms.map(({ place }) => place) },
      fit.exact,
    )
    return true
  }

  findingOf(claim: Claim): Finding {
    const finding = this.#findings.get(claim)
    if (finding) return finding
    const slip = this.#slipOf(claim)
    return slip && isTelling(slip)
      ? { status: 'untraced', nearest: slip.source.placeOf(slip.figure) }
      : { status: 'untraced' }
  }

  #slipOf({ figure }: Claim): Slip | undefined {
    this.#findSlip ??= slipFinder(this.text, this.sources)
    return this.#findSlip(figure)
  }

  /** A figure may round to one source's by chance, while its words show that it was copied wrongly from another. */
  #copiesAnother(claim: Claim, { source, figure }: Quote): boolean {
    if (wordsBefore(source.text, figure) === wordsBefore(this.text, claim.figure)) return false
    return !!this.#slipOf(claim)?.hasSameWords
  }

  #repeat(claim: Claim): boolean {
    for (const { term, finding } of this.#results.slice(-MAX_RESULTS)) {
      const exact = repeated(claim, term)
      if (exact === undefined) continue
      this.#addResult(claim, finding, exact)
      return true
    }
    return false
  }

  #addResult(claim: Claim, finding: Finding, exact: number): void {
    const term = answerTerm(claim.figure, exact)
    this.#findings.set(claim, finding)
    this.terms.set(claim.figure, term)
    this.#results.push({ term, finding })
  }
}

/** In an answer, `[100,200]` is a list of two figures. */
const orItsCells = (figure: Figure, text: string) =>
  figure.cells && figure.unit.kind === 'bare' && /[[,]/.test(text[figure.start - 1] ?? '')
    ? figure.cells
    : figure

/** Traces each figure of an answer. `readSources` is called only if there is one. */
export function traceFigures(answer: string, question: string, readSources: () => Source[]): FigureTrace[] {
  if (!/[\d０-９]|百分之|[万萬亿億]/.test(answer)) return []
  const text = plainText(answer)
  const inDigits = findFigures(text).flatMap((figure) => orItsCells(figure, text))
  const figures = [...inDigits, ...findExactSpelledFigures(text)].sort((a, b) => a.start - b.start)
  const claims = claimsIn(text, figures, question)
  if (!claims.length) return []
  const tracer = new Tracer(text, readSources())
  let open = claims.filter((claim) => !tracer.quote(claim))
  if (open.length) {
    const derivations = new Derivations({ text, figures, question, terms: tracer.terms }, tracer.sources)
    for (let round = 0, count = Infinity; round < MAX_ROUNDS && open.length < count; round++) {
      count = open.length
      open = open.filter((claim) => !tracer.derive(claim, derivations))
    }
  }
  return claims.map((claim) => ({
    start: claim.figure.start,
    end: claim.figure.end,
    ...tracer.findingOf(claim),
  }))
}
