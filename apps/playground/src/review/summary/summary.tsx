import { useWords } from '@stockpilot/devtools/ui'
import { type Counts, type Totals, totalsOf, wording } from '@stockpilot/review'
import { useMemo } from 'react'
import { STATUS_LOOKS } from '../matrix/looks'
import type { Filter, MatrixRow } from '../matrix/rows'
import { words } from '../words'
import { Chart, MEASURES } from './chart'
import './summary.css'

interface SummaryProps {
  rows: MatrixRow[]
  /** Whether the results are from before the latest change. */
  outdated: boolean
  filter: Filter
  onFilter(filter: Filter): void
}

function useTotals(rows: MatrixRow[]): [baseline: Counts, candidate: Totals] {
  return useMemo(() => {
    const cases = rows.map((row) => row.item)
    const baseline = rows.map((row) => row.baseline)
    const candidate = rows.map((row) => row.candidate)
    return [totalsOf(cases, baseline), totalsOf(cases, candidate, baseline)]
  }, [rows])
}

/** The candidate's totals, each of which filters the matrix, and the chart of where they come from. */
export function Summary({ rows, outdated, filter, onFilter }: SummaryProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const [baseline, totals] = useTotals(rows)
  return (
    <div className="review-summary" aria-busy={outdated}>
      <section className="review-tiles" aria-label={t.totals}>
        {MEASURES.map((measure) => {
          const { tone, icon: Icon } = STATUS_LOOKS[measure]
          const pressed = filter.show === measure
          return (
            <button
              key={measure}
              type="button"
              className="review-tile card"
              data-measure={measure}
              data-tone={totals[measure] ? tone : 'neutral'}
              aria-pressed={pressed}
              title={t.meaning[measure]}
              onClick={() => onFilter({ ...filter, show: pressed ? 'all' : measure })}
            >
              <span className="review-tile-name">
                <Icon aria-hidden />
                {measure === 'changed' ? t.changed : t.status[measure]}
              </span>{' '}
              <strong>{rows.length ? totals[measure].toLocaleString('en-US') : '–'}</strong>{' '}
              <span className="muted small" hidden={!rows.length}>
                {measure === 'changed'
                  ? t.fixedAndBroken(totals.fixed, totals.broken)
                  : t.inBaseline(baseline[measure])}
              </span>
            </button>
          )
        })}
      </section>
      <Chart totals={totals} picked={filter.group} onPick={(group) => onFilter({ ...filter, group })} />
    </div>
  )
}
