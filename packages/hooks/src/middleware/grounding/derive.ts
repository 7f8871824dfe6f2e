import type { Figure } from '../../text/figures.js'
import { type Claim, isUnity } from './claims.js'
import { hintedOperation, SENTENCE_END, type Topics, topicsOf } from './cues.js'
import { type Fit, findFit } from './fit.js'
import { type Formula, isShare, type Term } from './formulas.js'
import { Records } from './records.js'
import { Rows } from './rows.js'
import { SEARCHES, type Surroundings } from './searches.js'
import type { Slip } from './slips.js'
import type { Source } from './source.js'
import { type Step, workingIn } from './working.js'

/** How many of the answer's figures, and steps of its working, are tried on each side of a claim. */
const REACH = { figures: 24, steps: 12 }

/**
 * How many chance matches one search may be expected to give. A figure that is one digit from a source's is more
 * likely a misquotation than a result, so it needs far better evidence.
 */
const MAX_LUCK = { usual: 0.25, afterSlip: 0.03 }

/** The items on each side of an offset, nearest first. */
function around<Item>(items: Item[], startOf: (item: Item) => number, offset: number, count: number) {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (startOf(items[middle] as Item) < offset) low = middle + 1
    else high = middle
  }
  return {
    before: items.slice(Math.max(0, low - count), low).reverse(),
    after: items.slice(low, low + count),
  }
}

/** A figure of the answer, as a term. */
export const answerTerm = (figure: Figure, exact = figure.digits): Term => ({
  figure,
  place: { from: 'answer', index: 0, start: figure.start, end: figure.end },
  exact,
})

const needsNoSource = (figure: Figure) => figure.role !== 'quantity' || !figure.digits || isUnity(figure)

/** A model divides as a person does: it may cut the last digit off, or slip in the fourth. */
function leniently(claim: Claim): Claim {
  const { digits, step } = claim.figure
  const slack = Math.max(step * 0.99, digits * 5e-4)
  return { ...claim, low: Math.min(claim.low, digits - slack), high: Math.max(claim.high, digits + slack) }
}

/**
 * Whether a formula may only be leading back to the figure that was misquoted: by adding a little to it, or by
 * undoing a rounded percentage that was worked out from it.
 */
function leadsBack({ figure }: Slip, { terms, gives }: Formula): boolean {
  const usesIt = terms.some((term) => term.exact === figure.digits && term.place.from !== 'answer')
  if (usesIt && (gives === 'amount' || terms.some(isShare))) return true
  return figure.digits / figure.step >= 1000 && terms.some(isShare) && !terms.every(isShare)
}

interface Answer {
  text: string
  figures: Figure[]
  question: string
  /** The figures that have been traced so far. */
  terms: Map<Figure, Term>
}

/** Finds the arithmetic behind the claims of one answer. */
export class Derivations {
  readonly #answer: Answer
  readonly #steps: Step[]
  readonly #topics: Topics
  readonly #rows: Rows
  readonly #records: Records

  constructor(answer: Answer, sources: Source[]) {
    this.#answer = answer
    this.#steps = workingIn(answer.text, answer.figures)
    this.#topics = topicsOf(answer.question + answer.text)
    this.#rows = new Rows(sources)
    this.#records = new Records(sources)
  }

  /** Working that the answer writes out near the claim, before or after it. */
  shown(claim: Claim, slip: Slip | undefined): Fit | undefined {
    const { before, after } = around(
      this.#steps,
      ({ figures }) => (figures.at(-1) as Figure).start,
      claim.figure.start,
      REACH.steps,
    )
    const forgiving =
      slip && Math.abs(slip.figure.digits / claim.figure.digits - 1) < 0.01 ? claim : leniently(claim)
    for (const step of [...before, ...after]) {
      const fit = findFit(step.isExact ? claim : forgiving, this.#formulaOf(step), Infinity)
      if (fit) return fit
    }
  }

  /** Working that the answer leaves to the reader. */
  implied(claim: Claim, slip: Slip | undefined): Fit | undefined {
    const hinted = hintedOperation(this.#answer.text, claim.figure)
    const surroundings = this.#surroundings(claim)
    for (const { searches, weight } of slip?.hasSameWords ? SEARCHES.slice(0, 1) : SEARCHES) {
      const maxLuck = (slip ? MAX_LUCK.afterSlip : MAX_LUCK.usual) * weight
      for (const all of searches(surroundings)) {
        const formulas = slip ? all.filter((formula) => !leadsBack(slip, formula)) : all
        const named = formulas.filter(({ operation }) => operation === hinted)
        // Words that were copied from beside another figure must also name the operation.
        const others = slip?.hasSameWords ? [] : formulas
        const fit = findFit(claim, named, maxLuck) ?? findFit(claim, others, maxLuck)
        if (fit) return fit
      }
    }
  }

  #formulaOf({ figures, compute }: Step): Formula[] {
    const known = this.#answer.terms
    const isSound =
      figures.some((figure) => known.has(figure)) &&
      figures.every((figure) => known.has(figure) || needsNoSource(figure))
    if (!isSound) return []
    return [
      {
        operation: 'expression',
        gives: 'either',
        terms: figures.map((figure) => known.get(figure) ?? answerTerm(figure)),
        compute: (...values) => compute((figure) => values[figures.indexOf(figure)] as number),
      },
    ]
  }

  #surroundings({ figure: { start, end } }: Claim): Surroundings {
    const { text, question, figures, terms } = this.#answer
    // Years, counts and untraced figures stand between the known ones.
    const sides = around(figures, (figure) => figure.start, start, REACH.figures * 3)
    const known = (side: Figure[]) =>
      side.flatMap((figure) => terms.get(figure) ?? []).slice(0, REACH.figures)
    const lead = text.slice(Math.max(0, start - 300), start)
    const [tail = ''] = text.slice(end, end + 60).split(SENTENCE_END)
    const sentence = lead.split(SENTENCE_END).at(-1) ?? ''
    const isCountInSentence = (figure: Figure) =>
      figure.role === 'count' && figure.digits > 1 && figure.start >= start - sentence.length
    return {
      before: known(sides.before),
      after: known(sides.after),
      passages: [
        lead.split(/\d[^ ]* /).at(-1) ?? '',
        tail.split(/\d/)[0] ?? '',
        `${sentence} ${tail}`,
        `${question.slice(-300)} ${lead} ${tail}`,
      ],
      counts: sides.before
        .filter(isCountInSentence)
        .slice(0, 2)
        .map((figure) => answerTerm(figure)),
      rows: this.#rows,
      records: this.#records,
      topics: this.#topics,
    }
  }
}
