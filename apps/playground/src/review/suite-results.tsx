import { Button, useWords } from '@stockpilot/devtools/ui'
import { useDeferredValue, useMemo, useState } from 'react'
import { CommentDialog } from './dialogs/comment-dialog'
import { ExportDialog } from './dialogs/export-dialog'
import type { Open, Opened } from './dialogs/open'
import { TimelineDialog } from './dialogs/timeline-dialog'
import type { KeptSuite } from './library/library'
import { FilterBar } from './matrix/filter-bar'
import { Matrix } from './matrix/matrix'
import { filterRows, NO_FILTER, rowsOf } from './matrix/rows'
import { RunHalted, RunProgress } from './run/run-status'
import { useResults } from './run/use-results'
import type { Stacks } from './run/use-stacks'
import { Summary } from './summary/summary'
import { words } from './words'

interface SuiteResultsProps {
  /** The element that scrolls the totals and the matrix together. */
  scroller: HTMLElement
  suiteId: string
  suite: KeptSuite
  stacks: Stacks
  opened: Opened | undefined
  open: Open
}

/** Runs the suite on both stacks, and shows the totals and the matrix. */
export function SuiteResults({ scroller, suiteId, suite, stacks, opened, open }: SuiteResultsProps) {
  const t = useWords(words)
  const before = useResults(suite, stacks.baseline)
  const after = useResults(suite, stacks.candidate)
  const running = before.isFetching || after.isFetching
  const finished = [before, after].every((run) => run.isSuccess && !run.isPlaceholderData)
  const current = finished && stacks.settled
  const rows = useMemo(
    () => rowsOf(suite.cases, before.data, after.data),
    [suite.cases, before.data, after.data],
  )
  const [filter, setFilter] = useState(NO_FILTER)
  const applied = useDeferredValue(filter)
  const shown = useMemo(() => filterRows(rows, applied), [rows, applied])
  const close = () => open(undefined)
  return (
    <>
      {stacks.leftOut.length > 0 && (
        <p className="notice" data-tone="info">
          {t.leftOut(stacks.leftOut)}
        </p>
      )}
      {!finished && !running && <RunHalted error={(before.error ?? after.error)?.message} />}
      <Summary rows={rows} outdated={!current} filter={filter} onFilter={setFilter} />
      <div className="review-results card">
        <div className="review-pinned">
          <FilterBar rows={rows} matching={shown.length} filter={filter} onChange={setFilter} />
          {running && <RunProgress />}
        </div>
        <Matrix
          scroller={scroller}
          suiteId={suiteId}
          rows={shown}
          filter={applied}
          outdated={!current}
          open={open}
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
      {opened?.dialog === 'export' && (
        <ExportDialog suite={suite} stacks={stacks} rows={current ? rows : undefined} onClose={close} />
      )}
      {opened?.dialog === 'comment' && <CommentDialog suiteId={suiteId} row={opened.row} onClose={close} />}
      {opened?.dialog === 'timeline' && (
        <TimelineDialog row={opened.row} side={opened.side} stacks={stacks} onClose={close} />
      )}
    </>
  )
}
