import { Badge, useLanguage } from '@stockpilot/devtools/ui'
import { type Case, type Result, reasonsOf, statusOf, wording } from '@stockpilot/review'
import type { ReactNode } from 'react'
import { OUTCOME_ICONS, STATUS_LOOKS } from './looks'
import { Marked } from './marked'

interface ResultViewProps {
  item: Case
  result: Result
  changed?: boolean
  brief?: boolean
  /** Drawn at the end of the first line. */
  action?: ReactNode
}

/** What one stack did with one case: the outcome, the rule responsible and what the customer saw. */
export function ResultView({ item, result, changed, brief, action }: ResultViewProps) {
  const language = useLanguage()
  const t = wording[language]
  const status = statusOf(item, result)
  const texts = [
    [t.modelSaw, result.modelSaw],
    [t.modelSaid, result.modelSaid],
    [t.customerSaw, result.answer],
  ] as const
  return (
    <div className="review-result">
      <div className="review-result-head">
        <div className="review-badges grow">
          {changed && <Badge {...STATUS_LOOKS.changed}>{t.changed}</Badge>}
          {status !== 'shown' && <Badge {...STATUS_LOOKS[status]}>{t.status[status]}</Badge>}
          {result.outcomes.map((outcome) => {
            const Icon = OUTCOME_ICONS[outcome]
            return (
              <span key={outcome} className="review-outcome" data-outcome={outcome}>
                <Icon aria-hidden />
                {t.did[outcome]}
              </span>
            )
          })}
        </div>
        {action}
      </div>
      {result.error && <p className="prose">{result.error}</p>}
      <dl className="review-facts">
        {reasonsOf(result.actions, language).map(([place, rules]) => (
          <div key={place}>
            <dt>{place}</dt> <dd>{rules}</dd>
          </div>
        ))}
        {texts.map(
          ([label, text]) =>
            text?.text && (
              <div key={label}>
                <dt>{label}</dt>{' '}
                <dd>
                  <Marked text={text} brief={brief} />
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  )
}
