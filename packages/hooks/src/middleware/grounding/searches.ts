import type { Topics } from './cues.js'
import {
  byCount,
  difference,
  type Formula,
  isShare,
  ofLists,
  ofPair,
  ofPairs,
  ofTriples,
  quotient,
  type Term,
  totals,
  withTerm,
} from './formulas.js'
import type { Records } from './records.js'
import type { Rows } from './rows.js'

/** What lies around a claim. */
export interface Surroundings {
  /** The answer's traced figures on each side, nearest first. */
  before: Term[]
  after: Term[]
  /** The words that may name its rows: the phrase before it and after it, its sentence, then the question and all that leads to it. */
  passages: string[]
  /** The small numbers in its sentence, as in "each of the 9 directors". */
  counts: Term[]
  rows: Rows
  records: Records
  topics: Topics
}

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

const nearest = ({ before, after }: Surroundings, count: number) =>
  distinct([...before.slice(0, count), ...after.slice(0, count)])

const along = (row: Term[], topics: Topics) => [
  ...ofPairs(ends(row), topics),
  ...totals(row, topics),
  ...totals(row.slice(0, 3), topics),
]

const between = (terms: Term[], others: Term[], topics: Topics) =>
  terms.flatMap((a) => others.flatMap((b) => ofPair(a, b, topics)))

/** The figures right beside the claim, and their own neighbours in the source. */
function* close(around: Surroundings): Generator<Formula[]> {
  const { before, after, counts, passages, rows, records, topics } = around
  // A change in points is small and has few digits, so it would be lost in any wider search.
  for (const side of [before, after]) {
    const [a, b] = distinct(side.slice(0, 8).filter(isShare))
    if (a && b) yield difference(a, b)
  }
  for (const terms of [before.slice(0, 2), after.slice(0, 2), nearest(around, 1), nearest(around, 3)]) {
    yield ofPairs(terms, topics)
  }
  // "Up 7.8% to $318 million" leaves out last year's figure, which stands in the same row or record.
  for (const term of nearest(around, 1)) yield between([rows.original(term)], rows.beside(term), topics)
  for (const term of nearest(around, 2)) yield between([rows.original(term)], records.holding(term), topics)
  for (const passage of passages) yield along(rows.namedIn(passage, 1).flat(), topics)
  yield counts.flatMap((count) => nearest(around, 2).flatMap((term) => byCount(term, count)))
}

/** The answer's other figures, and the rows and records that it names or quotes from. */
function* named(around: Surroundings): Generator<Formula[]> {
  const { before, after, passages, rows, records, topics } = around
  const results = (side: Term[]) => side.filter(({ quoted }) => !quoted)
  yield [results(before), results(after), before, after].flatMap((list) => ofLists(list, topics))
  yield ofPairs(nearest(around, 10), topics)
  const quoted = nearest(around, 2).map((term) => rows.holding(term))
  const originals = nearest(around, 2).map((term) => rows.original(term))
  const wholes = before.slice(0, 8).map((term) => rows.original(term))
  for (const passage of passages) {
    const spokenOf = rows.namedIn(passage, 4)
    yield columnsOf([...spokenOf, ...quoted]).flatMap((column) => ofPairs(distinct(column), topics))
    yield [...spokenOf, ...quoted].flatMap((row) => along(row, topics))
    // A list of shares names its total once, at the start.
    yield (spokenOf[0] ?? []).slice(0, 2).flatMap((part) => wholes.flatMap((whole) => quotient(part, whole)))
    yield between(originals, spokenOf.flatMap(ends), topics)
  }
  for (const term of nearest(around, 2)) yield ofPairs(records.holding(term), topics)
  yield records.values
  yield ofTriples(nearest(around, 4))
}

/** Everything in the sources, if they are small. */
function* anywhere(around: Surroundings): Generator<Formula[]> {
  const { passages, rows, records, topics } = around
  // An answer may give only the result of what the question spells out, such as a return on average assets.
  yield ofTriples(rows.namedIn(passages.at(-1) ?? '', 3).flatMap((row) => row.slice(0, 2)))
  const { all } = rows
  const cells = all.flatMap(ends)
  const beside = nearest(around, 1).filter((term) => !isShare(term))
  yield beside.flatMap((part) => cells.flatMap((whole) => quotient(rows.original(part), whole)))
  // From the first of a series to its last.
  yield all.flatMap((row) => (row.length > 3 ? between(row.slice(0, 1), row.slice(-1), topics) : []))
  const alone = all.filter((row) => row.length === 1).flat()
  yield [...beside, ...alone.slice(0, 3)].flatMap((term) =>
    records.values.flatMap((value) => withTerm(value, term)),
  )
  yield between(beside, alone, topics)
  const columns = columnsOf(all)
  yield columns.flatMap((column) => stretches(column, topics))
  yield all.flatMap((row) => along(row, topics))
  yield columns.flatMap((column) => ofPairs(column.slice(0, 30), topics))
  if (cells.length <= 30) yield ofPairs(distinct(cells), topics)
}

/**
 * The ways that a claim may have been worked out, from the narrowest to the widest. `weight` is how likely a writer
 * is to have worked so, and scales the luck that each search is allowed.
 */
export const SEARCHES = [
  { searches: close, weight: 2 },
  { searches: named, weight: 0.8 },
  { searches: anywhere, weight: 0.3 },
]
