import type { RunEvent, Trace } from '@stockpilot/hooks'
import { caseOfRun } from '@stockpilot/review'
import { useChoices } from './library/choices'
import { addCases } from './library/library'

/** Adds a Build run to the open review suite, as a case with no expectation yet. The trace must have content. */
export const addCaseFromRun = ({ events }: Trace): Promise<void> =>
  addCases(useChoices.getState().suiteId, [{ ...caseOfRun(events as RunEvent[]), tags: ['Build'] }])
