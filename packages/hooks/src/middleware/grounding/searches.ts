import {
  difference,
  type Formula,
  isShare,
  ofLists,
  ofPair,
  ofPairs,
  ofTriples,
  quotient,
  type Term,
  type Topics,
  totals,
} from './formulas.js'
import type { Rows } from './rows.js'

/** What lies around a claim. */
export interface Surroundings {
  /** The answer's traced figures on each side, nearest first. */
  before: Term[]
  after: Term[]
  /** The words that may name its rows: the phrase before it and after it, its sentence, then the question and all that leads to it. */
  passages: string[]
  rows: Rows
  topics: Topics
}

interface Search {
  formulas: Formula[]
  /** How likely a writer is to have worked this way. It scales the luck that the search is allowed. */
  weight: number
}

export const LIKELIEST = 2

const MAX_COLUMNS = 3
const MAX_STRETCH = 8

/** A figure that is said twice is one term. */
const distinct = (terms: Term[]) => [
  ...new Map(
    terms.map((term) => [(term.figure.digits * term.figure.unit.factor).toPrecision(12), term]),
  ).values(),
]

const ends = (row: Term[]) => (row.length > 6 ? [...row.slice(0, 3), ...row.slice(-3)] : row)

/** A table's first columns. Rows that have another number of cells are read from the left too. */
const columnsOf = (rows: Term[][]) =>
  Array.from({ length: MAX_COLUMNS }, (_, column) => rows.flatMap((row) => row[column] ?? []))

/** The totals of each stretch of neighbouring cells. */
const stretches = (column: Term[], topics: Topics) =>
  column.flatMap((_, start) =>
    column
      .slice(start + 1, start + MAX_STRETCH)
      .flatMap((_, more) => totals(column.slice(start, start + more + 2), topics)),
  )

/** The ways that a claim may have been worked out, from the likeliest and narrowest to the widest. */
export function* searches({ before, after, passages, rows, topics }: Surroundings): Generator<Search> {
  const nearest = (count: number) => distinct([...before.slice(0, count), ...after.slice(0, count)])
  const along = (row: Term[]) => [
    ...ofPairs(ends(row), topics),
    ...totals(row, topics),
    ...totals(row.slice(0, 3), topics),
  ]
  const originals = (count: number) => nearest(count).map((term) => rows.original(term))
  const between = (terms: Term[], others: Term[]) =>
    terms.flatMap((a) => others.flatMap((b) => ofPair(a, b, topics)))

  // A change in points is small and has few digits, so it would be lost in any wider search.
  for (const side of [before, after]) {
    const [a, b] = distinct(side.slice(0, 8).filter(isShare))
    if (a && b) yield { formulas: difference(a, b), weight: LIKELIEST }
  }
  for (const terms of [before.slice(0, 2), after.slice(0, 2), nearest(1), nearest(3)]) {
    yield { formulas: ofPairs(terms, topics), weight: LIKELIEST }
  }
  // "Up 7.8% to $318 million" leaves out last year's figure, which stands in the same row.
  for (const term of nearest(1))
    yield { formulas: between([rows.original(term)], rows.beside(term)), weight: LIKELIEST }
  for (const passage of passages)
    yield { formulas: along(rows.namedIn(passage, 1).flat()), weight: LIKELIEST }

  yield { formulas: [...ofLists(before, topics), ...ofLists(after, topics)], weight: 0.5 }
  yield { formulas: ofPairs(nearest(10), topics), weight: 0.5 }
  const quoted = nearest(2).map((term) => rows.holding(term))
  for (const passage of passages) {
    const named = rows.namedIn(passage, 4)
    const columns = columnsOf([...named, ...quoted]).map(distinct)
    yield { formulas: columns.flatMap((column) => ofPairs(column, topics)), weight: 1 }
    yield { formulas: [...named, ...quoted].flatMap(along), weight: 1 }
    yield { formulas: between(originals(2), named.flatMap(ends)), weight: 0.5 }
  }
  yield { formulas: ofTriples(nearest(4)), weight: 0.5 }
  // An answer may give only the result of what the question spells out, such as a return on average assets.
  const asked = rows.namedIn(passages.at(-1) ?? '', 3).flatMap((row) => row.slice(0, 2))
  yield { formulas: ofTriples(asked), weight: 0.3 }

  const { all } = rows
  const columns = columnsOf(all)
  yield {
    formulas: originals(1).flatMap((part) => all.flatMap(ends).flatMap((whole) => quotient(part, whole))),
    weight: 0.5,
  }
  yield { formulas: columns.flatMap((column) => stretches(column, topics)), weight: 0.3 }
  yield { formulas: all.flatMap(along), weight: 0.3 }
  yield { formulas: columns.flatMap((column) => ofPairs(column.slice(0, 30), topics)), weight: 0.2 }
  if (all.flat().length <= 30) yield { formulas: ofPairs(distinct(all.flat()), topics), weight: 0.2 }
}
