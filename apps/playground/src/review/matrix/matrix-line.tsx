import { Badge, IconButton, useWords } from '@stockpilot/devtools/ui'
import { type teacherFor, wording } from '@stockpilot/review'
import { MessageSquare, ThumbsDown, ThumbsUp, Waypoints } from 'lucide-react'
import { memo, useMemo } from 'react'
import { attempt } from '../attempt'
import { withDecision } from '../library/edits'
import { changeSuite } from '../library/library'
import { rowsBehind } from '../view/lines'
import { openDialog } from '../view/opened'
import { words } from '../words'
import { CaseCell, type CellProps } from './case-cell'
import { ResultView } from './result-view'
import { TeachBox } from './teach-box'

export type Teacher = ReturnType<typeof teacherFor>

const STANDING_TONES = { approved: 'success', rejected: 'danger', stale: 'warning' } as const

function VerdictCell({ suiteId, line }: CellProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const { row } = line
  const { standing } = row
  const { verdict } = row.item
  const rows = rowsBehind(line)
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
            onClick={attempt(() => changeSuite(suiteId, (suite) => withDecision(suite, rows, decision)))}
          />
        ))}
        <IconButton
          icon={MessageSquare}
          label={t.comment}
          onClick={() => openDialog({ dialog: 'comment', row })}
        />
      </div>
      {standing !== 'unreviewed' && <Badge tone={STANDING_TONES[standing]}>{t.standing[standing]}</Badge>}
      {rows.length > 1 && <p className="muted small">{t.forAll(rows.length)}</p>}
      {standing === 'stale' && verdict?.decision && (
        <p className="muted small">{t.staleBecause[verdict.decision]}</p>
      )}
      {verdict?.comment && <p className="review-note small">{verdict.comment}</p>}
    </td>
  )
}

/** The cells of one line of the matrix. */
export const MatrixLine = memo(({ teacher, ...props }: CellProps & { teacher: Teacher | undefined }) => {
  const t = useWords(words)
  const { row } = props.line
  const lessons = useMemo(() => teacher?.(row.item, row.candidate), [teacher, row])
  return (
    <>
      <CaseCell {...props} />
      {(['baseline', 'candidate'] as const).map((side) => (
        <td key={side} data-side={side} data-label={t[side]}>
          <ResultView
            brief
            item={row.item}
            result={row[side]}
            change={side === 'candidate' ? row.change : undefined}
            action={
              !row[side].isRecorded && (
                <IconButton
                  icon={Waypoints}
                  label={t.openTimeline(t[side])}
                  onClick={() => openDialog({ dialog: 'timeline', row, side })}
                />
              )
            }
          />
          {side === 'candidate' && lessons && <TeachBox lessons={lessons} />}
        </td>
      ))}
      <VerdictCell {...props} />
    </>
  )
})
