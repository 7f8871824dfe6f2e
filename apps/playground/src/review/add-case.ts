export interface RunToKeep {
  query: string
  /** What the model said, before any layer changed it. */
  reply?: string
  role?: string
}

/** Adds a Build run to the open review suite, as a case with no expectation yet. */
export async function addCaseFromRun(_run: RunToKeep): Promise<void> {}
