import { create } from 'zustand'
import { useChoices } from '../library/choices'
import type { KeptCase } from '../library/kept-suite'
import type { MatrixRow, Side } from './rows'

type DialogRequest =
  | { dialog: 'import' | 'export' | 'suite' | 'baseline' | 'fill' }
  | { dialog: 'case'; item?: KeptCase }
  | { dialog: 'comment'; row: MatrixRow }
  | { dialog: 'timeline'; row: MatrixRow; side: Side }

/** A dialog stays with the suite that it was opened on, even if another tab then chooses another. */
export const useOpened = create<{ opened?: DialogRequest & { suiteId: string } }>(() => ({}))

export const openDialog = (request: DialogRequest) =>
  useOpened.setState({ opened: { ...request, suiteId: useChoices.getState().suiteId } })

export const closeDialog = () => useOpened.setState({ opened: undefined })
