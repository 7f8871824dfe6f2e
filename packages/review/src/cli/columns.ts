import { defaultStack, type StackJson } from '@stockpilot/hooks/stack'
import { runSuite } from '../run/run-suite.js'
import type { Column } from '../run/totals.js'
import type { Suite } from '../suite/suite.js'
import { type Output, progressOn } from './terminal.js'

export type NamedStack = Omit<Column, 'results'>

/**
 * The stacks to run: those that the command names, or else the suite's own, as the Review tab ran them. Audit
 * records bring their own baseline, unless the command names one.
 */
export function stacksFor(
  { stacks, cases }: Suite,
  named: { name: string; stack: StackJson }[],
): NamedStack[] {
  if (!named.length && stacks) {
    return [
      { name: 'baseline', stack: stacks.baseline, isReference: true },
      { name: 'candidate', stack: stacks.candidate },
    ]
  }
  if (named.length > 1) return named
  const [only = { name: 'default stack', stack: defaultStack }] = named
  const hasRecords = cases.some((item) => item.recorded)
  return hasRecords ? [{ ...only, name: 'as recorded', isReference: true }, only] : [only]
}

export async function runColumns({ cases }: Suite, stacks: NamedStack[], stderr: Output): Promise<Column[]> {
  const columns: Column[] = []
  const show = progressOn(stderr)
  for (const column of stacks) {
    const before = cases.length * columns.length
    const onProgress = (done: number) => show(`Running ${before + done} of ${cases.length * stacks.length}…`)
    const results = await runSuite(cases, column.stack, { onProgress, asRecorded: column.isReference })
    columns.push({ ...column, results })
  }
  show('')
  return columns
}
