import { useChoices } from './library/choices'
import { addCases } from './library/library'

export interface RunToKeep {
  query: string
  /** What the model said, before any layer changed it. */
  reply?: string
  role?: string
}

/** Adds a Build run to the open review suite, as a case with no expectation yet. */
export const addCaseFromRun = ({ query, reply, role }: RunToKeep): Promise<void> =>
  addCases(useChoices.getState().suiteId, [
    { query, reply: reply || undefined, role: role || undefined, tags: ['Build'] },
  ])
