import type { Figure } from '../../text/figures.js'
import type { Term } from './formulas.js'
import { addTo, type Source } from './source.js'

/** The figures that follow one label: a table's row, or every value of one JSON field. */
interface Row {
  source: Source
  figures: Figure[]
  /** Where its last figure is among the source's. */
  last: number
  label: string
  wordCount: number
  terms?: Term[]
}

/** A word in more labels than this tells none of them apart. */
const MAX_ROWS_PER_WORD = 40

/** A longer row is read only this far. */
const MAX_ROW_LENGTH = 500

/** Sources with no more figures than this may be searched whole. */
const SMALL_SOURCES = 150

const FILLER = /^(?:the|and|for|was|were|from|with|that|this|year|milli|billi|thous)$/

/** The starts of English words, which makes "revenues" match "revenue", and pairs of Chinese characters. */
function wordsOf(text: string): Set<string> {
  const english = (text.match(/[A-Z]?[a-z]{2,}|[A-Z]{2,}/g) ?? []).map((word) =>
    word.toLowerCase().replace(/s$/, '').slice(0, 5),
  )
  const chinese = Array.from(text.matchAll(/(?=(\p{sc=Han}{2}))/gu), ([, pair]) => pair as string)
  return new Set([...english.filter((word) => !FILLER.test(word)), ...chinese])
}

export const termOf = (source: Source, figure: Figure): Term => ({
  figure,
  place: source.placeOf(figure),
  exact: figure.digits,
})

/** The mark in "Total debt (2)" is not a cell. */
export const isFootnote = ({ text }: Source, { role, start }: Figure) =>
  role === 'count' && /(?:\p{L} ?|\d)\($/u.test(text.slice(Math.max(0, start - 3), start))

function rowsOf(source: Source): Row[] {
  // A JSON field is one row however often it comes. In a table, a label that comes again starts another.
  const rows = new Map<string | number, Row>()
  let row: Row | undefined
  let end = 0
  for (const [index, figure] of source.figures.entries()) {
    if (figure.role === 'label') continue
    const gap = source.text.slice(Math.max(end, figure.start - 80), figure.start)
    if (isFootnote(source, figure)) continue
    end = figure.end
    const label = gap.split(/[\n。；]|\. |[,{] ?"/).findLast((part) => /\p{L}/u.test(part))
    if (label) {
      const key = label.includes('":') ? label : index
      row = rows.get(key) ?? { source, figures: [], last: index, label, wordCount: 0 }
      rows.set(key, row)
    }
    if (!row) continue
    row.figures.push(figure)
    row.last = index
  }
  return [...rows.values()]
}

function termsOf(row: Row): Term[] {
  row.terms ??= row.figures.slice(0, MAX_ROW_LENGTH).map((figure) => termOf(row.source, figure))
  return row.terms
}

/** The rows of an answer's sources, read when they are first needed. */
export class Rows {
  #read: { all: Row[]; byWord: Map<string, Row[]>; byFigure: Map<Figure, Row> } | undefined

  constructor(readonly sources: Source[]) {}

  get #index() {
    if (this.#read) return this.#read
    const all = this.sources.flatMap(rowsOf)
    const byFigure = new Map<Figure, Row>()
    const byWord = new Map<string, Row[]>()
    for (const row of all) {
      const words = wordsOf(row.label)
      row.wordCount = words.size
      for (const figure of row.figures.slice(0, MAX_ROW_LENGTH)) byFigure.set(figure, row)
      for (const word of words) addTo(byWord, word, row)
    }
    this.#read = { all, byWord, byFigure }
    return this.#read
  }

  /** Every row, or none if the sources are too large for a search of them all to mean anything. */
  get all(): Term[][] {
    const count = this.sources.reduce((sum, { figures }) => sum + figures.length, 0)
    return count > SMALL_SOURCES ? [] : this.#index.all.map(termsOf)
  }

  /** The rows that a passage speaks of, best first, by the words of their labels. */
  namedIn(passage: string, count: number): Term[][] {
    const scores = new Map<Row, number>()
    for (const word of wordsOf(passage)) {
      const rows = this.#index.byWord.get(word) ?? []
      if (rows.length > MAX_ROWS_PER_WORD) continue
      for (const row of rows)
        scores.set(row, (scores.get(row) ?? 0) + (1 + 1 / rows.length) / (row.wordCount + 1))
    }
    const best = [...scores].sort((a, b) => b[1] - a[1]).slice(0, count)
    return best.map(([row]) => {
      const { source, figures, last } = row
      // In prose, the figure to compare with follows under words of its own: "compared with $4 million".
      const following =
        figures.length > 1
          ? []
          : source.figures.slice(last + 1, last + 4).filter(({ role }) => role === 'quantity')
      return [...termsOf(row), ...following.map((figure) => termOf(source, figure))]
    })
  }

  /** The row that a quoted figure came from. */
  holding({ quoted }: Term): Term[] {
    const row = quoted && this.#index.byFigure.get(quoted)
    return row ? termsOf(row) : []
  }

  /** A figure of the answer as its source has it, in the scale of the other cells there. */
  original(term: Term): Term {
    return this.holding(term).find(({ figure }) => figure === term.quoted) ?? term
  }

  /** The cells on each side of a quoted figure. */
  beside(term: Term): Term[] {
    const row = this.holding(term)
    const at = row.findIndex(({ figure }) => figure === term.quoted)
    return row.slice(Math.max(0, at - 3), at + 4)
  }
}
