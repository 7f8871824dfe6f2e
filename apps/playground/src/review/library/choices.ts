import { defaultStack, parseStack, type StackJson } from '@stockpilot/hooks/stack'
import * as v from 'valibot'
import { create } from 'zustand'
import { keepStore } from '../../shared/storage/keep-store'

export const STARTER_ID = 'starter'

interface Choices {
  suiteId: string
  /** What the stack being built is compared with. */
  baseline: StackJson
}

export const useChoices = create<Choices>(() => ({ suiteId: STARTER_ID, baseline: defaultStack }))

keepStore(useChoices, {
  key: 'review',
  version: 1,
  schema: v.object({ suiteId: v.string(), baseline: v.pipe(v.unknown(), v.transform(parseStack)) }),
  pick: (choices) => choices,
})

export const openSuite = (suiteId: string) => useChoices.setState({ suiteId })

export const setBaseline = (baseline: StackJson) => useChoices.setState({ baseline })
