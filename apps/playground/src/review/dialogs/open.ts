import type { KeptCase } from '../library/library'
import type { MatrixRow, Side } from '../matrix/rows'

export type Opened =
  | { dialog: 'import' | 'export' | 'suite' | 'baseline' }
  | { dialog: 'case'; item?: KeptCase }
  | { dialog: 'comment'; row: MatrixRow }
  | { dialog: 'timeline'; row: MatrixRow; side: Side }

/** Opens a dialog, or closes the one that is open. */
export type Open = (opened: Opened | undefined) => void
