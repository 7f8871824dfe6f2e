import type { Figure } from '../../text/figures.js'
import type { Claim } from './claims.js'
import { type Fit, findFit } from './fit.js'
import { type Formula, ofLists, ofPair, ofPairs, ofTriples, type Term, topicsOf, totals } from './formulas.js'
import { rowFinder, termOf } from './rows.js'
import type { Source } from './source.js'
import { type Step, workingIn } from './working.js'

/** How many chance matches each search may be expected to give. The further it reaches, the fewer. */
const MAX_LUCK = { beside: 0.5, inAnswer: 0.1, inRows: 0.2, anywhere: 0.02 }

/** How many of the answer's figures on each side of a claim, or steps of its working, are tried. */
const REACH = { beside: 3, triples: 4, pairs: 10, lists: 24, steps: 12 }

/** Sources with no more figures than this are searched pair by pair. */
const SMALL_SOURCES = 40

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

/** A figure that is said twice is one term. */
const distinct = (terms: Term[]) => [
  ...new Map(terms.map((term) => [term.figure.digits * term.figure.unit.factor, term])).values(),
]

const ends = (row: Term[]) => (row.length > 6 ? [...row.slice(0, 3), ...row.slice(-3)] : row)

interface Answer {
  text: string
  figures: Figure[]
  question: string
  /** The figures that have been traced so far. */
  terms: Map<Figure, Term>
}

/** Searches for the arithmetic behind a claim, from the narrowest place to the widest. */
export class Derivations {
  readonly #answer: Answer
  readonly #sources: Source[]
  readonly #steps: Step[]
  readonly #topics
  #findRows: ReturnType<typeof rowFinder> | undefined

  constructor(answer: Answer, sources: Source[]) {
    this.#answer = answer
    this.#sources = sources
    this.#steps = workingIn(answer.text, answer.figures)
    this.#topics = topicsOf(answer.question + answer.text)
  }

  /** Working that the answer writes out near the claim, before or after it. */
  shown(claim: Claim): Fit | undefined {
    const { figure, low, high } = claim
    const { before, after } = around(
      this.#steps,
      ({ figures }) => (figures.at(-1) as Figure).start,
      figure.start,
      REACH.steps,
    )
    // A model divides as a person does: it may cut the last digit off, or slip in the fifth.
    const slack = Math.max(figure.step * 0.99, figure.digits * 2e-4)
    const lenient = {
      ...claim,
      low: Math.min(low, figure.digits - slack),
      high: Math.max(high, figure.digits + slack),
    }
    for (const step of [...before, ...after]) {
      const fit = findFit(step.isExact ? claim : lenient, this.#formulaOf(step), Infinity)
      if (fit) return fit
    }
  }

  #formulaOf({ figures, compute }: Step): Formula[] {
    const { terms: known } = this.#answer
    const variables = figures.filter((figure) => known.has(figure))
    const isConstant = ({ role, digits, unit }: Figure) =>
      role !== 'quantity' || !digits || digits * unit.factor === 1
    if (!variables.length || !figures.every((figure) => known.has(figure) || isConstant(figure))) return []
    const terms = figures.map((figure) => known.get(figure) ?? constantOf(figure))
    return [
      {
        operation: 'expression',
        gives: 'either',
        terms,
        compute: (...values) => compute((figure) => values[figures.indexOf(figure)] as number),
      },
    ]
  }

  #known({ figure }: Claim, count: number) {
    const { figures, terms } = this.#answer
    // Years, counts and untraced figures stand between the known ones.
    const sides = around(figures, ({ start }) => start, figure.start, count * 4)
    const known = (side: Figure[]) => side.flatMap((other) => terms.get(other) ?? []).slice(0, count)
    const [before, after] = [known(sides.before), known(sides.after)]
    return { before, after, all: distinct([...before, ...after]) }
  }

  /** Arithmetic on the figures just before and after the claim. */
  beside(claim: Claim): Fit | undefined {
    const { before, after, all } = this.#known(claim, REACH.beside)
    for (const terms of [before.slice(0, 2), after.slice(0, 2), all]) {
      const fit = findFit(claim, ofPairs(terms, this.#topics), MAX_LUCK.beside)
      if (fit) return fit
    }
  }

  /** Arithmetic on figures from further off in the answer. */
  inAnswer(claim: Claim): Fit | undefined {
    const { before, after } = this.#known(claim, REACH.lists)
    return (
      findFit(claim, [...ofLists(before), ...ofLists(after)], MAX_LUCK.inAnswer) ??
      findFit(claim, ofPairs(this.#known(claim, REACH.pairs).all, this.#topics), MAX_LUCK.inAnswer) ??
      findFit(claim, ofTriples(this.#known(claim, REACH.triples).all), MAX_LUCK.inAnswer)
    )
  }

  /** Arithmetic on figures that the answer does not repeat, in the rows that its words name. */
  inSources(claim: Claim): Fit | undefined {
    const { text, question } = this.#answer
    const { start, end } = claim.figure
    const topics = this.#topics
    this.#findRows ??= rowFinder(this.#sources)
    const sentence =
      (text
        .slice(Math.max(0, start - 200), start)
        .split(/\n|。|\. /)
        .at(-1) ?? '') + /.{0,40}/.exec(text.slice(end, end + 40))
    for (const passage of [
      sentence,
      `${question.slice(-300)} ${text.slice(Math.max(0, start - 300), end)}`,
    ]) {
      const rows = this.#findRows(passage, 4)
      const along = (row: Term[]) => [
        ...ofPairs(ends(row), topics),
        ...totals(row),
        ...totals(row.slice(0, 3)),
      ]
      const down = [1, 2, 3].flatMap((column) =>
        ofPairs(
          rows.flatMap((row) => row.at(-column) ?? []),
          topics,
        ),
      )
      const stated = this.#known(claim, 2).all
      const mixed = stated.flatMap((a) => rows.flatMap(ends).flatMap((b) => ofPair(a, b, topics)))
      const fit =
        findFit(claim, along(rows[0] ?? []), MAX_LUCK.beside) ??
        findFit(claim, [...rows.flatMap(along), ...down], MAX_LUCK.inRows) ??
        findFit(claim, mixed, MAX_LUCK.inAnswer)
      if (fit) return fit
    }
    if (this.#sources.reduce((count, { figures }) => count + figures.length, 0) > SMALL_SOURCES) return
    const all = this.#sources.flatMap((source) =>
      source.figures.flatMap((figure) => (figure.role === 'label' ? [] : termOf(source, figure))),
    )
    return findFit(claim, ofPairs(distinct(all), topics), MAX_LUCK.anywhere)
  }
}

const constantOf = (figure: Figure): Term => ({ figure, place: placeInAnswer(figure), exact: figure.digits })

export const placeInAnswer = ({ start, end }: Figure) => ({ from: 'answer', index: 0, start, end }) as const
