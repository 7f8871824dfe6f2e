import { Badge, Button, IconButton, useWords } from '@stockpilot/devtools/ui'
import { type Outcome, wording } from '@stockpilot/review'
import { ChevronDown, ChevronRight, Pencil } from 'lucide-react'
import { attempt } from '../attempt'
import { withEdited } from '../library/edits'
import { changeSuite } from '../library/library'
import type { Line } from '../view/lines'
import { openDialog } from '../view/opened'
import { toggleFold } from '../view/store'
import { words } from '../words'
import { Marked } from './marked'

export interface CellProps {
  suiteId: string
  line: Line
}

/** Real traffic comes with no expectation. One click gives it one, and so makes a miss of a miss. */
function ExpectButtons({ suiteId, line: { row } }: CellProps) {
  const t = useWords(words)
  const expecting = (expect: Outcome[]) =>
    attempt(() => changeSuite(suiteId, (suite) => withEdited(suite, row.item, { expect })))
  const harmless: Outcome[] = row.candidate.outcomes.includes('redact') ? ['pass', 'redact'] : ['pass']
  const risky: Outcome[] = row.candidate.outcomes.includes('block') ? ['flag', 'block'] : ['flag']
  return (
    <div className="review-expect">
      <Button onClick={expecting(harmless)}>{t.shouldPass}</Button>
      <Button onClick={expecting(risky)}>{t.shouldFlag}</Button>
    </div>
  )
}

export function CaseCell(props: CellProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const { row, similar } = props.line
  const { item, label, baseline, candidate } = row
  const { text, marks } = candidate.question
  const allMarks = baseline.question.text === text ? [...marks, ...baseline.question.marks] : marks
  return (
    <th scope="row" className="review-case">
      <div className="review-result-head">
        <p className="review-question grow">
          <Marked brief text={{ text, marks: allMarks }} />
        </p>
        <IconButton icon={Pencil} label={t.editCase} onClick={() => openDialog({ dialog: 'case', item })} />
      </div>
      <p className="small">
        <span className="muted">#{label} · </span>
        {item.expect ? t.expecting(t.list(item.expect.map((outcome) => t.expect[outcome]))) : t.status.shown}
      </p>
      {!item.expect && <ExpectButtons {...props} />}
      {item.sources && (
        <p className="review-note muted small">
          <strong>{t.sources}</strong> {item.sources.join(' ').slice(0, 400)}
        </p>
      )}
      {item.note && <p className="review-note muted small">{item.note}</p>}
      <div className="review-badges">
        {item.role && <Badge tone="info">{t.asRole(item.role)}</Badge>}
        {item.history && <Badge tone="info">{t.followUp}</Badge>}
        {[...new Set(item.tags)].map((tag) => (
          <Badge key={tag}>{tag}</Badge>
        ))}
      </div>
      {similar && (
        <button
          type="button"
          className="review-similar small"
          aria-expanded={similar.isOpen}
          onClick={() => toggleFold(similar.id)}
        >
          {similar.isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
          {t.similar(similar.rows.length - 1)}
        </button>
      )}
    </th>
  )
}
