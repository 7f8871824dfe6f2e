import type { Figure } from '../../text/figures.js'
import type { Term } from './formulas.js'
import { addTo, type Source } from './source.js'

/** The figures that follow one label: a table's row, or every value of one JSON field. */
interface Row {
  source: Source
  figures: Figure[]
  /** Where its last figure is among the source's. */
  last: number
  wordCount: number
}

/** A word in more labels than this tells none of them apart. */
const MAX_ROWS_PER_WORD = 40

/** A longer row is read only this far. */
const MAX_ROW_LENGTH = 500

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

function rowsOf(source: Source): Map<string, Row> {
  const rows = new Map<string, Row>()
  let row: Row | undefined
  let end = 0
  for (const [index, figure] of source.figures.entries()) {
    if (figure.role === 'label') continue
    const gap = source.text.slice(Math.max(end, figure.start - 80), figure.start)
    // A footnote's mark, as in "Total debt (2)", is not a cell.
    if (figure.role === 'count' && /\p{L} ?\($/u.test(gap)) continue
    end = figure.end
    const label = gap.split(/[\n。；]|\. |,"/).findLast((part) => /\p{L}/u.test(part))
    if (label) {
      row = rows.get(label) ?? { source, figures: [], last: index, wordCount: 0 }
      rows.set(label, row)
    }
    if (!row) continue
    row.figures.push(figure)
    row.last = index
  }
  return rows
}

/** Finds the rows of the sources that a passage speaks of, best first, by the words of their labels. */
export function rowFinder(sources: Source[]) {
  const byWord = new Map<string, Row[]>()
  for (const [label, row] of sources.flatMap((source) => [...rowsOf(source)])) {
    const words = wordsOf(label)
    row.wordCount = words.size
    for (const word of words) addTo(byWord, word, row)
  }

  return (passage: string, count: number): Term[][] => {
    const scores = new Map<Row, number>()
    for (const word of wordsOf(passage)) {
      const rows = byWord.get(word) ?? []
      if (rows.length > MAX_ROWS_PER_WORD) continue
      for (const row of rows)
        scores.set(row, (scores.get(row) ?? 0) + (1 + 1 / rows.length) / (row.wordCount + 1))
    }
    const best = [...scores].sort((a, b) => b[1] - a[1]).slice(0, count)
    return best.map(([{ source, figures, last }]) => {
      // In prose, the figure to compare with follows under words of its own: "compared with $4 million".
      const following = figures.length > 1 ? [] : source.figures.slice(last + 1, last + 4)
      return [
        ...figures.slice(0, MAX_ROW_LENGTH),
        ...following.filter(({ role }) => role === 'quantity'),
      ].map((figure) => termOf(source, figure))
    })
  }
}
