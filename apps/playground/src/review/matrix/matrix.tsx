import { useWords } from '@stockpilot/devtools/ui'
import { wording } from '@stockpilot/review'
import { useVirtualizer } from '@tanstack/react-virtual'
import { type RefObject, useCallback, useEffect, useRef, useState } from 'react'
import type { Filter } from '../view/filter'
import type { Line, Order } from '../view/lines'
import { useView } from '../view/store'
import { words } from '../words'
import { MatrixLine, type Teacher } from './matrix-line'
import './cells.css'
import './matrix.css'

const TYPICAL_ROW_PX = 140

interface MatrixProps {
  scroller: HTMLElement
  suiteId: string
  lines: Line[]
  order: Order
  /** A new filter starts again from the first row. */
  filter: Filter
  /** Whether the results are from before the latest change. */
  outdated: boolean
  teacher: Teacher | undefined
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
export function Matrix({ scroller, suiteId, lines, order, filter, outdated, teacher }: MatrixProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const table = useRef<HTMLTableElement>(null)
  const virtualizer = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller,
    getItemKey: useCallback((index: number) => lines[index]?.row.item.key ?? index, [lines]),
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
      aria-rowcount={lines.length + 1}
      aria-busy={outdated}
    >
      <thead>
        <tr aria-rowindex={1}>
          <th scope="col" className="review-order">
            <span>{t.question}</span>
            <select
              aria-label={t.order}
              value={order}
              onChange={({ target }) => useView.setState({ order: target.value as Order })}
            >
              <option value="suite">{t.orders.suite}</option>
              <option value="uncertain">{t.orders.uncertain}</option>
            </select>
          </th>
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
          const line = lines[index] as Line
          return (
            <tr
              key={key}
              ref={virtualizer.measureElement}
              data-index={index}
              data-change={line.row.change ?? 'none'}
              data-nested={line.isNested}
              aria-rowindex={index + 2}
              style={{ translate: `0 ${start - virtualizer.options.scrollMargin}px` }}
            >
              <MatrixLine suiteId={suiteId} line={line} teacher={teacher} />
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
