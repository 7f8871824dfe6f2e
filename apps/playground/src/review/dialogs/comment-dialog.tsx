import { Button, useWords } from '@stockpilot/devtools/ui'
import { wording } from '@stockpilot/review'
import { useState } from 'react'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { comment } from '../library/verdicts'
import { Marked } from '../matrix/marked'
import { ResultView } from '../matrix/result-view'
import type { MatrixRow } from '../matrix/rows'
import { firstFocus } from './first-focus'
import { useAction } from './use-action'
import { words } from './words'

export function CommentDialog({
  suiteId,
  row,
  onClose,
}: {
  suiteId: string
  row: MatrixRow
  onClose(): void
}) {
  const t = { ...useWords(wording), ...useWords(words) }
  const [text, setText] = useState(row.item.verdict?.comment ?? '')
  const { act, busy, failure } = useAction(onClose)
  const footer = (
    <Button variant="primary" disabled={busy} onClick={() => act(() => comment(suiteId, row, text))}>
      {t.save}
    </Button>
  )
  return (
    <Dialog title={t.caseTitle(row.label)} onClose={onClose} footer={footer}>
      <p className="review-question">
        <Marked brief text={row.candidate.question} />
      </p>
      <ResultView brief item={row.item} result={row.candidate} changed={row.changed} />
      <Field label={t.comment}>
        {(control) => (
          <textarea
            {...control}
            ref={firstFocus}
            rows={3}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
      {failure}
    </Dialog>
  )
}
