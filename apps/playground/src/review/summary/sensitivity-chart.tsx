import { useWords } from '@stockpilot/devtools/ui'
import type { StackJson } from '@stockpilot/hooks/stack'
import { guardrailOf, type SensitivityPoint, withSensitivity, wording } from '@stockpilot/review'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useMemo, useState } from 'react'
import type { KeptSuite } from '../library/kept-suite'
import { STATUS_LOOKS } from '../matrix/looks'
import { defaults, setSensitivity } from '../rules/options'
import { inWorker } from '../run/in-worker'
import { words } from '../words'
import './sensitivity-chart.css'

const SERIES = ['missed', 'wronglyStopped'] as const

function useCurve({ cases, revision }: KeptSuite, candidate: StackJson) {
  const judged = useMemo(() => cases.filter((item) => item.expect), [cases])
  const expectations = useMemo(() => judged.map(({ key, expect }) => key + expect).join(), [judged])
  // The curve does not depend on the setting that is chosen.
  const stack = withSensitivity(candidate, defaults.sensitivity)
  const isPossible = judged.length > 0 && !!guardrailOf(stack)
  const query = useQuery({
    queryKey: ['review', 'sensitivity', revision, expectations, stack],
    queryFn: ({ signal }) => inWorker((jobs) => jobs.sensitivityCurve(judged, stack), signal),
    enabled: isPossible,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  })
  return { ...query, isPossible }
}

function Plot({ points, chosen, isBusy }: { points: SensitivityPoint[]; chosen: number; isBusy: boolean }) {
  const t = { ...useWords(wording), ...useWords(words) }
  const [pointed, setPointed] = useState<SensitivityPoint>()
  const shown = pointed ?? points.find(({ sensitivity }) => sensitivity === chosen)
  const most = Math.max(1, ...points.flatMap((point) => SERIES.map((series) => point[series])))
  const heightOf = (count: number) => (100 * count) / most
  return (
    <div className="review-curve" aria-busy={isBusy}>
      <dl className="review-curve-key">
        <div>
          <dt>{t.sensitivity}</dt>
          <dd>{(shown?.sensitivity ?? chosen).toFixed(2)}</dd>
        </div>
        {SERIES.map((series) => (
          <div key={series} data-series={series} data-tone={STATUS_LOOKS[series].tone}>
            <dt>{t.status[series]}</dt>
            <dd>{shown?.[series] ?? '–'}</dd>
          </div>
        ))}
      </dl>
      <fieldset
        className="review-plot"
        aria-label={t.sensitivity}
        data-most={most}
        onPointerLeave={() => setPointed(undefined)}
      >
        <svg viewBox={`0 0 ${points.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          {SERIES.map((series) => (
            <polyline
              key={series}
              data-series={series}
              data-tone={STATUS_LOOKS[series].tone}
              points={points.map((point, step) => `${step + 0.5},${100 - heightOf(point[series])}`).join(' ')}
            />
          ))}
        </svg>
        {points.map((point, step) => (
          <button
            key={point.sensitivity}
            type="button"
            aria-label={t.point(point)}
            aria-pressed={point.sensitivity === chosen}
            data-tick={step % 2 ? point.sensitivity.toFixed(1) : undefined}
            onPointerEnter={() => setPointed(point)}
            onClick={() => setSensitivity(point.sensitivity)}
          >
            {SERIES.map((series) => (
              <i
                key={series}
                data-tone={STATUS_LOOKS[series].tone}
                style={{ bottom: `${heightOf(point[series])}%` }}
              />
            ))}
          </button>
        ))}
      </fieldset>
    </div>
  )
}

/** Misses against wrong stops at each sensitivity, on this suite. Choosing a point sets it. */
export function SensitivityChart({ suite, candidate }: { suite: KeptSuite; candidate: StackJson }) {
  const t = useWords(words)
  const { data, error, isPossible, isFetching } = useCurve(suite, candidate)
  if (!isPossible || !data) {
    const waiting = error ? t.runFailed(error.message) : t.drawingCurve
    return <p className="review-curve-note muted">{isPossible ? waiting : t.noCurve}</p>
  }
  const chosen = Number(guardrailOf(candidate)?.options?.sensitivity ?? defaults.sensitivity)
  return <Plot points={data} chosen={chosen} isBusy={isFetching} />
}
