import { useWords } from '@stockpilot/devtools/ui'
import { wording } from '@stockpilot/review'
import { useVirtualizer } from '@tanstack/react-virtual'
import { type RefObject, useCallback, useEffect, useRef, useState } from 'react'
import type { Open } from '../dialogs/open'
import { words } from '../words'
import { MatrixLine } from './matrix-line'
import type { Filter, MatrixRow } from './rows'
import './matrix.css'

const TYPICAL_ROW_PX = 140

interface MatrixProps {
  scroller: HTMLElement
  suiteId: string
  rows: MatrixRow[]
  /** A new filter starts again from the first row. */
  filter: Filter
  /** Whether the results are from before the latest change. */
  outdated: boolean
  open: Open
}

/** How far down its scroller the table starts. That moves whenever something above it changes size. */
function useOffset(scroller: HTMLElement, table: RefObject<HTMLElement | null>): number {
  const [offset, setOffset] = useState(0)
  useEffect(() => {
    const observer = new ResizeObserver(() => setOffset(table.current?.offsetTop ?? 0))
    for (const child of scroller.children) observer.observe(child)
    return () => observer.disconnect()
  }, [scroller, table])
  return offset
}

/** Cases by stacks. Only the rows in view are in the page. */
export function Matrix({ scroller, suiteId, rows, filter, outdated, open }: MatrixProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const table = useRef<HTMLTableElement>(null)
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    getItemKey: useCallback((index: number) => rows[index]?.item.key ?? index, [rows]),
    estimateSize: () => TYPICAL_ROW_PX,
    scrollMargin: useOffset(scroller, table),
    overscan: 3,
  })
  useEffect(() => {
    const card = table.current?.parentElement
    if (filter && card && scroller.scrollTop > card.offsetTop) scroller.scrollTo({ top: card.offsetTop })
  }, [filter, scroller])
  return (
    <table
      ref={table}
      className="review-matrix"
      aria-label={t.results}
      aria-rowcount={rows.length + 1}
      aria-busy={outdated}
    >
      <thead>
        <tr aria-rowindex={1}>
          <th scope="col">{t.question}</th>
          <th scope="col">
            {t.baseline} <span className="muted">{t.baselineIs}</span>
          </th>
          <th scope="col">
            {t.candidate} <span className="muted">{t.candidateIs}</span>
          </th>
          <th scope="col">{t.verdict}</th>
        </tr>
      </thead>
      <tbody style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, key, start }) => {
          const row = rows[index] as MatrixRow
          return (
            <tr
              key={key}
              ref={virtualizer.measureElement}
              data-index={index}
              data-changed={row.changed}
              aria-rowindex={index + 2}
              style={{ translate: `0 ${start - virtualizer.options.scrollMargin}px` }}
            >
              <MatrixLine suiteId={suiteId} row={row} open={open} />
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
