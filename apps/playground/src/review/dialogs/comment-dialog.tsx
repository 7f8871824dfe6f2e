import { Button, useWords } from '@stockpilot/devtools/ui'
import { wording } from '@stockpilot/review'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { ConflictError, withComment } from '../library/edits'
import { changeSuite } from '../library/library'
import { Marked } from '../matrix/marked'
import { ResultView } from '../matrix/result-view'
import type { MatrixRow } from '../view/rows'
import { firstFocus } from './first-focus'
import { useAction } from './use-action'
import { useDraft } from './use-draft'
import { words } from './words'

interface CommentDialogProps {
  suiteId: string
  row: MatrixRow
  onClose(): void
}

export function CommentDialog({ suiteId, row, onClose }: CommentDialogProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const { item, candidate } = row
  const draft = useDraft(
    `comment ${item.key}`,
    { text: item.verdict?.comment ?? '', seen: item.verdict },
    onClose,
  )
  const { act, busy, failure, error } = useAction(draft.finish)
  function save() {
    // Once the user has been shown the other tab's comment, saving again replaces it.
    const seen = error instanceof ConflictError ? error.current?.verdict : draft.value.seen
    const judged = { item: { ...item, verdict: seen }, candidate }
    act(() => changeSuite(suiteId, (suite) => withComment(suite, judged, draft.value.text)))
  }
  const footer = (
    <Button variant="primary" disabled={busy} onClick={save}>
      {t.save}
    </Button>
  )
  return (
    <Dialog title={t.caseTitle(row.label)} onClose={draft.leave} footer={footer}>
      <p className="review-question">
        <Marked brief text={candidate.question} />
      </p>
      <ResultView brief item={item} result={candidate} change={row.change} />
      {draft.notice}
      <Field label={t.comment}>
        {(control) => (
          <textarea
            {...control}
            ref={firstFocus}
            rows={3}
            value={draft.value.text}
            onChange={(event) => draft.change({ ...draft.value, text: event.target.value })}
          />
        )}
      </Field>
      {failure}
    </Dialog>
  )
}
