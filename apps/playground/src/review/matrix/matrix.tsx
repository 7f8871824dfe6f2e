import { wording } from '@stockpilot/review'
import { useVirtualizer } from '@tanstack/react-virtual'
import { useCallback, useEffect, useRef } from 'react'
import { useWords } from '../../i18n/language'
import type { Open } from '../dialogs/open'
import { words } from '../words'
import { MatrixLine } from './matrix-line'
import type { Filter, MatrixRow } from './rows'
import './matrix.css'

const TYPICAL_ROW_PX = 140

interface MatrixProps {
  suiteId: string
  rows: MatrixRow[]
  /** A new filter starts again from the first row. */
  filter: Filter
  /** Whether the results are from before the latest change. */
  outdated: boolean
  open: Open
}

/** Cases by stacks. Only the rows in view are in the page. */
export function Matrix({ suiteId, rows, filter, outdated, open }: MatrixProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const scroller = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.item.key ?? index, [rows]),
    estimateSize: () => TYPICAL_ROW_PX,
    overscan: 3,
  })
  useEffect(() => {
    if (filter) scroller.current?.scrollTo({ top: 0 })
  }, [filter])
  return (
    <div ref={scroller} className="review-scroller">
      <table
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
                style={{ translate: `0 ${start}px` }}
              >
                <MatrixLine suiteId={suiteId} row={row} open={open} />
              </tr>
            )
          })}
        </tbody>
      </table>
    </div>
  )
}
