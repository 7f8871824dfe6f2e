import { Button, useWords } from '@stockpilot/devtools/ui'
import type { StackJson } from '@stockpilot/hooks/stack'
import { teacherFor } from '@stockpilot/review'
import { useDeferredValue, useMemo, useState } from 'react'
import { ExportDialog } from './dialogs/export-dialog'
import type { KeptSuite } from './library/kept-suite'
import { FilterBar } from './matrix/filter-bar'
import { Matrix } from './matrix/matrix'
import { RunHalted, RunProgress } from './run/run-status'
import { useResults } from './run/use-results'
import type { Stacks } from './run/use-stacks'
import { Summary } from './summary/summary'
import { filterRows, NO_FILTER } from './view/filter'
import { linesOf, sortRows } from './view/lines'
import { closeDialog, useOpened } from './view/opened'
import { rowsOf } from './view/rows'
import { setFilter, useView } from './view/store'
import { words } from './words'

interface SuiteResultsProps {
  /** The element that scrolls the totals and the matrix together. */
  scroller: HTMLElement
  suiteId: string
  suite: KeptSuite
  stacks: Stacks
}

/** Runs the suite on both stacks, and shows the totals and the matrix. */
export function SuiteResults({ scroller, suiteId, suite, stacks }: SuiteResultsProps) {
  const t = useWords(words)
  const hasRecords = suite.cases.some((item) => item.recorded)
  const before = useResults(suite, { stack: stacks.baseline, asRecorded: hasRecords })
  const after = useResults(suite, { stack: stacks.candidate, asRecorded: false })
  const running = before.isFetching || after.isFetching
  const finished = [before, after].every((run) => run.isSuccess && !run.isPlaceholderData)
  const current = finished && stacks.settled
  const rows = useMemo(
    () => rowsOf(suite.cases, before.data, after.data),
    [suite.cases, before.data, after.data],
  )
  const { filter, order = hasRecords ? 'uncertain' : 'suite', openFolds } = useView()
  const applied = useDeferredValue(filter)
  const shown = useMemo(() => sortRows(filterRows(rows, applied), order), [rows, applied, order])
  const lines = useMemo(() => linesOf(shown, openFolds), [shown, openFolds])
  // The stack that made the results on show, which is also known to be valid.
  const [ran, setRan] = useState<StackJson>()
  if (finished && ran !== stacks.candidate) setRan(stacks.candidate)
  const teacher = useMemo(() => ran && teacherFor(ran), [ran])
  const isExporting = useOpened(({ opened }) => opened?.dialog === 'export' && opened.suiteId === suiteId)
  return (
    <>
      {stacks.leftOut.length > 0 && (
        <p className="notice" data-tone="info">
          {t.leftOut(stacks.leftOut)}
        </p>
      )}
      {!finished && !running && <RunHalted error={(before.error ?? after.error)?.message} />}
      <Summary suite={suite} candidate={stacks.candidate} rows={rows} outdated={!current} />
      <div className="review-results card">
        <div className="review-pinned">
          <FilterBar rows={rows} matching={shown.length} />
          {running && <RunProgress />}
        </div>
        <Matrix
          scroller={scroller}
          suiteId={suiteId}
          lines={lines}
          order={order}
          filter={applied}
          outdated={!current}
          teacher={teacher}
        />
        {!suite.cases.length && <p className="review-empty muted">{t.noCases}</p>}
        {rows.length > 0 && !shown.length && (
          <div className="review-empty column">
            <p className="muted">{t.noMatch}</p>
            <Button onClick={() => setFilter(NO_FILTER)}>{t.showAll}</Button>
          </div>
        )}
        <div className="review-legend row wrap small">
          <p className="muted grow">{suite.description}</p>
          {Object.entries(t.legend).map(([kind, meaning]) => (
            <mark key={kind} data-kind={kind}>
              {meaning}
            </mark>
          ))}
        </div>
      </div>
      {isExporting && (
        <ExportDialog suite={suite} stacks={stacks} rows={current ? rows : undefined} onClose={closeDialog} />
      )}
    </>
  )
}
