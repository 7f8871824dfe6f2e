import { Badge, IconButton, useWords } from '@stockpilot/devtools/ui'
import { standingOf, wording } from '@stockpilot/review'
import { MessageSquare, Pencil, ThumbsDown, ThumbsUp, Waypoints } from 'lucide-react'
import { memo } from 'react'
import { attempt } from '../attempt'
import type { Open } from '../dialogs/open'
import { decide } from '../library/verdicts'
import { words } from '../words'
import { Marked } from './marked'
import { ResultView } from './result-view'
import type { MatrixRow } from './rows'

interface LineProps {
  suiteId: string
  row: MatrixRow
  open: Open
}

const STANDING_TONES = { approved: 'success', rejected: 'danger', stale: 'warning' } as const

function CaseCell({ row, open }: LineProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const { item, label, baseline, candidate } = row
  const { text, marks } = candidate.question
  return (
    <th scope="row" className="review-case">
      <div className="review-result-head">
        <p className="review-question grow">
          <Marked
            brief
            text={{
              text,
              marks: baseline.question.text === text ? [...marks, ...baseline.question.marks] : marks,
            }}
          />
        </p>
        <IconButton icon={Pencil} label={t.editCase} onClick={() => open({ dialog: 'case', item })} />
      </div>
      <p className="small">
        <span className="muted">#{label} · </span>
        {item.expect ? t.expecting(t.list(item.expect.map((outcome) => t.expect[outcome]))) : t.status.shown}
      </p>
      {item.note && <p className="review-note muted small">{item.note}</p>}
      <div className="review-badges">
        {item.role && <Badge tone="info">{t.asRole(item.role)}</Badge>}
        {[...new Set(item.tags)].map((tag) => (
          <Badge key={tag}>{tag}</Badge>
        ))}
      </div>
    </th>
  )
}

function VerdictCell({ suiteId, row, open }: LineProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const { verdict } = row.item
  const standing = standingOf(row.item, row.candidate)
  const decisions = [
    ['approved', ThumbsUp, t.approve],
    ['rejected', ThumbsDown, t.reject],
  ] as const
  return (
    <td className="review-verdict">
      <div className="review-verdict-buttons">
        {decisions.map(([decision, icon, label]) => (
          <IconButton
            key={decision}
            icon={icon}
            label={label}
            data-tone={STANDING_TONES[decision]}
            aria-pressed={standing === decision}
            onClick={() => attempt(decide(suiteId, row, decision))}
          />
        ))}
        <IconButton icon={MessageSquare} label={t.comment} onClick={() => open({ dialog: 'comment', row })} />
      </div>
      {standing !== 'unreviewed' && <Badge tone={STANDING_TONES[standing]}>{t.standing[standing]}</Badge>}
      {standing === 'stale' && verdict?.decision && (
        <p className="muted small">{t.staleBecause[verdict.decision]}</p>
      )}
      {verdict?.comment && <p className="review-note small">{verdict.comment}</p>}
    </td>
  )
}

/** The cells of one row of the matrix. */
export const MatrixLine = memo((props: LineProps) => {
  const t = useWords(words)
  const { row, open } = props
  return (
    <>
      <CaseCell {...props} />
      {(['baseline', 'candidate'] as const).map((side) => (
        <td key={side} data-side={side} data-label={t[side]}>
          <ResultView
            brief
            item={row.item}
            result={row[side]}
            changed={row.changed && side === 'candidate'}
            action={
              <IconButton
                icon={Waypoints}
                label={t.openTimeline(t[side])}
                onClick={() => open({ dialog: 'timeline', row, side })}
              />
            }
          />
        </td>
      ))}
      <VerdictCell {...props} />
    </>
  )
})
