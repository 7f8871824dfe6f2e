import { Segmented, useWords } from '@stockpilot/devtools/ui'
import type { StackJson } from '@stockpilot/hooks/stack'
import { type Counts, type Totals, totalsOf, wording } from '@stockpilot/review'
import { useMemo } from 'react'
import type { KeptSuite } from '../library/kept-suite'
import { STATUS_LOOKS } from '../matrix/looks'
import type { MatrixRow } from '../view/rows'
import { setFilter, useView } from '../view/store'
import { words } from '../words'
import { GroupChart, MEASURES } from './chart'
import { SensitivityChart } from './sensitivity-chart'
import './summary.css'

interface SummaryProps {
  suite: KeptSuite
  candidate: StackJson
  rows: MatrixRow[]
  /** Whether the results are from before the latest change. */
  outdated: boolean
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
export function Summary({ suite, candidate, rows, outdated }: SummaryProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const [baseline, totals] = useTotals(rows)
  const { filter, chart = totals.byTag.some(({ name }) => name) ? 'byTag' : 'byRule' } = useView()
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
              onClick={() => setFilter({ ...filter, show: pressed ? 'all' : measure })}
            >
              <span className="review-tile-name">
                <Icon aria-hidden />
                {measure === 'changed' ? t.change.changed : t.status[measure]}
              </span>{' '}
              <strong>{rows.length ? totals[measure].toLocaleString('en-US') : '–'}</strong>{' '}
              <span className="muted small" hidden={!rows.length}>
                {measure === 'changed' ? t.fixedAndBroken(totals) : t.inBaseline(baseline[measure])}
              </span>
            </button>
          )
        })}
      </section>
      <section className="review-chart card" aria-label={t.chart}>
        <Segmented
          label={t.chart}
          options={{ byTag: t.byTag, byRule: t.byRule, sensitivity: t.sensitivity }}
          value={chart}
          onChange={(chart) => useView.setState({ chart })}
        />
        {chart === 'sensitivity' ? (
          <SensitivityChart suite={suite} candidate={candidate} />
        ) : (
          <GroupChart totals={totals} by={chart} />
        )}
      </section>
    </div>
  )
}
