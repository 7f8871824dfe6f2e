import type { MatrixRow } from './rows'

export type Order = 'suite' | 'uncertain'

/** What the matrix draws on one line. */
export interface Line {
  row: MatrixRow
  /** On the first of several near-duplicates: all of them, itself included. */
  similar?: { id: string; rows: MatrixRow[]; isOpen: boolean }
  /** It is one of the rest, which show when the first is opened. */
  isNested?: boolean
}

const certaintyOf = (row: MatrixRow) => row.candidate.certainty ?? 1

export const sortRows = (rows: readonly MatrixRow[], order: Order): readonly MatrixRow[] =>
  order === 'suite' ? rows : rows.toSorted((one, other) => certaintyOf(one) - certaintyOf(other))

/** Rows fold together only if the guards did the same to them, so that no surprise hides behind the first. */
function foldOf({ item, baseline, candidate, status, standing }: MatrixRow): string {
  const group = item.recorded?.group
  return group ? [group, status, standing, baseline.outcomes, candidate.outcomes].join(' ') : item.key
}

/** Folds near-duplicates behind the first of each, but for the folds that are `open`. */
export function linesOf(rows: readonly MatrixRow[], open: readonly string[]): Line[] {
  const folds = new Map<string, MatrixRow[]>()
  for (const row of rows) {
    const id = foldOf(row)
    const fold = folds.get(id)
    if (fold) fold.push(row)
    else folds.set(id, [row])
  }
  return [...folds].flatMap(([id, rows]): Line[] => {
    const row = rows[0] as MatrixRow
    if (rows.length === 1) return [{ row }]
    const isOpen = open.includes(id)
    const nested = isOpen ? rows.slice(1).map((row) => ({ row, isNested: true })) : []
    return [{ row, similar: { id, rows, isOpen } }, ...nested]
  })
}

/** The rows that a line's buttons act on: its own, and those folded behind it. */
export const rowsBehind = ({ row, similar }: Line) => (similar && !similar.isOpen ? similar.rows : [row])
