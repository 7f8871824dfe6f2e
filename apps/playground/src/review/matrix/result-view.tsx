import { Badge, useLanguage } from '@stockpilot/devtools/ui'
import { type Case, type Change, type Result, reasonsOf, statusOf, wording } from '@stockpilot/review'
import { GraduationCap } from 'lucide-react'
import type { ReactNode } from 'react'
import { OUTCOME_ICONS, STATUS_LOOKS } from './looks'
import { Marked } from './marked'

interface ResultViewProps {
  item: Case
  result: Result
  change?: Change
  brief?: boolean
  /** Drawn at the end of the first line. */
  action?: ReactNode
}

/** What one stack did with one case: the outcome, the rule responsible and what the customer saw. */
export function ResultView({ item, result, change, brief, action }: ResultViewProps) {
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
          {change && <Badge {...STATUS_LOOKS[change]}>{t.change[change]}</Badge>}
          {status !== 'shown' && change !== 'fixed' && (
            <Badge {...STATUS_LOOKS[status]}>{t.status[status]}</Badge>
          )}
          {result.isTaught && (
            <Badge tone="accent" icon={GraduationCap}>
              {t.taught}
            </Badge>
          )}
          {result.outcomes.map((outcome) => {
            const Icon = OUTCOME_ICONS[outcome]
            return (
              <span key={outcome} className="review-outcome" data-outcome={outcome}>
                <Icon aria-hidden />
                {t.did[outcome]}
              </span>
            )
          })}
          {result.isRecorded && <span className="muted small">{t.asRecorded}</span>}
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
