import { create } from 'zustand'
import { useChoices } from '../library/choices'
import { type Filter, NO_FILTER } from './filter'
import type { Order } from './lines'

/** How the open suite is being looked at. It outlasts a visit to Build, but not a change of suite. */
interface View {
  filter: Filter
  /** Until one is chosen, real traffic comes least certain first, and other suites in their own order. */
  order: Order | undefined
  openFolds: string[]
  /** Until one is chosen, a suite is charted by tag if it has any. */
  chart: 'byTag' | 'byRule' | 'sensitivity' | undefined
}

export const useView = create<View>(() => ({
  filter: NO_FILTER,
  order: undefined,
  openFolds: [],
  chart: undefined,
}))

useChoices.subscribe(({ suiteId }, before) => {
  if (suiteId !== before.suiteId) useView.setState(useView.getInitialState())
})

export const setFilter = (filter: Filter) => useView.setState({ filter })

export const toggleFold = (id: string) =>
  useView.setState(({ openFolds }) => ({
    openFolds: openFolds.includes(id) ? openFolds.filter((other) => other !== id) : [...openFolds, id],
  }))
