import type { Figure } from '../../text/figures.js'
import type { Topics } from './cues.js'
import type { FigureSource, Operation } from './trace-format.js'

/** A figure that is known to be right, and so may be calculated with. */
export interface Term {
  figure: Figure
  place: FigureSource
  /** Its digits before they were rounded. */
  exact: number
  /** For a figure of the answer, the source's figure that it quotes. */
  quoted?: Figure
}

export interface Formula {
  operation: Operation
  /** `share`: a growth rate or a sum of percentages. `either`: a quotient, which may be a margin or a price. */
  gives: 'amount' | 'share' | 'either'
  terms: Term[]
  /** Takes the terms' sizes, without their signs. */
  compute(...values: number[]): number
}

export const isShare = ({ figure }: Term) => figure.unit.kind === 'ratio'
const isNegative = ({ figure }: Term) => figure.sign < 0 || figure.isBracketed
const total = (...values: number[]) => values.reduce((sum, value) => sum + value, 0)
const mean = (...values: number[]) => total(...values) / values.length

type Recipe = [Operation, Formula['gives'], Formula['compute']]

const formulasOf = (terms: Term[], recipes: Recipe[]): Formula[] =>
  recipes.map(([operation, gives, compute]) => ({ operation, gives, terms, compute }))

const QUOTIENTS: Recipe[] = [
  ['ratio', 'either', (a, b) => a / b],
  ['change', 'share', (a, b) => a / b - 1],
]
const FROM_LOSS: Recipe = ['change', 'share', (a, b) => a / b + 1]
const DAYS: Recipe = ['ratio', 'amount', (a, b) => (a / b) * 365]
const TURNOVER_DAYS: Recipe = ['ratio', 'amount', (turnover) => 365 / turnover]
const COMPOUND = [2, 3, 4, 5].map(
  (years): Recipe => ['compound', 'share', (a, b) => (a / b) ** (1 / years) - 1],
)
const WITH_SHARE: Recipe[] = [
  ['product', 'amount', (amount, share) => amount * share],
  ['product', 'amount', (amount, share) => amount * (1 + share)],
  ['product', 'amount', (amount, share) => amount * (1 - share)],
  ['ratio', 'amount', (amount, share) => amount / (1 + share)],
  ['ratio', 'amount', (amount, share) => amount / share],
]

/** The sum of terms of one kind, and their average. */
export function totals(terms: Term[], topics: Topics): Formula[] {
  if (terms.length < 2 || (terms.some(isShare) && !terms.every(isShare))) return []
  const gives = terms.some(isShare) ? 'share' : 'amount'
  const sums = [total]
  // Brackets may mark a loss among gains, or only a cost among costs.
  if (terms.some(isNegative) && !terms.every(isNegative)) {
    sums.push((...values) =>
      total(...values.map((value, index) => (isNegative(terms[index] as Term) ? -value : value))),
    )
  }
  const recipes = sums.map((sum): Recipe => ['sum', gives, sum])
  if (topics.average)
    recipes.push(
      ...sums.map((sum): Recipe => ['average', gives, (...values) => sum(...values) / terms.length]),
    )
  return formulasOf(terms, recipes)
}

/** How far apart two terms of one kind are. */
export const difference = (a: Term, b: Term) =>
  formulasOf([a, b], [['difference', isShare(a) ? 'share' : 'amount', (x, y) => x - y]])

/** One term as a share or a multiple of another. */
export const quotient = (part: Term, whole: Term) =>
  isShare(part) || isShare(whole) ? [] : formulasOf([part, whole], QUOTIENTS.slice(0, 1))

/** A term taken a number of times, or shared among that many. */
export const byCount = (term: Term, count: Term) =>
  formulasOf(
    [term, count],
    [
      ['product', 'amount', (a, b) => a * b],
      ['ratio', 'amount', (a, b) => a / b],
    ],
  )

/** A result that is taken one step further: as a share of another term, or added to it. */
export function withTerm({ terms, compute }: Formula, other: Term): Formula[] {
  const of =
    (combine: (result: number, value: number) => number) =>
    (...values: number[]) =>
      combine(compute(...values.slice(0, -1)), values.at(-1) as number)
  return formulasOf(
    [...terms, other],
    [
      ['ratio', 'share', of((part, whole) => part / whole)],
      ['sum', 'amount', of(total)],
    ],
  )
}

/** What two terms are commonly made into. */
export function ofPair(a: Term, b: Term, topics: Topics): Formula[] {
  if (isShare(a) !== isShare(b)) return formulasOf(isShare(b) ? [a, b] : [b, a], WITH_SHARE)
  if (a.exact === b.exact) return []
  const alike: Recipe[] = []
  const ordered = [...QUOTIENTS]
  if (isNegative(a) !== isNegative(b)) ordered.push(FROM_LOSS)
  if (!isShare(a)) {
    if (a.figure.unit.factor === 1 || b.figure.unit.factor === 1)
      alike.push(['product', 'amount', (x, y) => x * y])
    if (topics.compound) ordered.push(...COMPOUND)
    if (topics.days) ordered.push(DAYS)
  }
  return [
    ...totals([a, b], topics),
    ...difference(a, b),
    ...formulasOf([a, b], alike),
    ...formulasOf([a, b], ordered),
    ...formulasOf([b, a], ordered),
  ]
}

export function ofPairs(terms: Term[], topics: Topics): Formula[] {
  return terms.flatMap((a, index) => [
    ...(isShare(a) ? formulasOf([a], [['difference', 'share', (share) => 1 - share]]) : []),
    ...(topics.days && !isShare(a) ? formulasOf([a], [TURNOVER_DAYS]) : []),
    ...terms.slice(index + 1).flatMap((b) => ofPair(a, b, topics)),
  ])
}

const OF_THREE: Recipe[] = [
  ['difference', 'amount', (a, b, c) => a + b - c],
  ['ratio', 'either', (a, b, c) => (a + b) / c],
  ['ratio', 'either', (a, b, c) => (a - b) / c],
  ['ratio', 'either', (a, b, c) => c / (a + b)],
  ['ratio', 'either', (a, b, c) => c / mean(a, b)],
  ['product', 'amount', (a, b, c) => (a - b) * c],
]

/** Two steps in one, such as a quick ratio, a return on average assets, or the gain on a holding. */
export function ofTriples(terms: Term[]): Formula[] {
  const amounts = terms.filter((term) => !isShare(term))
  return amounts.flatMap((a, index) =>
    amounts
      .slice(index + 1)
      .flatMap((b) => amounts.flatMap((c) => (c === a || c === b ? [] : formulasOf([a, b, c], OF_THREE)))),
  )
}

/** The most figures on each line of a list whose columns are added up. */
const MAX_COLUMNS = 4

/** The totals of a list that starts at `terms[0]` or just after it, and of each of its columns. */
export function ofLists(terms: Term[], topics: Topics): Formula[] {
  const formulas: Formula[] = []
  for (const list of [terms.filter(isShare), terms.filter((term) => !isShare(term))]) {
    for (let columns = 1; columns <= MAX_COLUMNS; columns++) {
      for (let first = 0; first < MAX_COLUMNS; first++) {
        const column = list.filter((_, index) => index >= first && (index - first) % columns === 0)
        for (let length = 3; length <= column.length; length++)
          formulas.push(...totals(column.slice(0, length), topics))
      }
    }
  }
  return formulas
}
