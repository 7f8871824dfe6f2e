import { Button, useWords } from '@stockpilot/devtools/ui'
import { limits, outcomes, wording } from '@stockpilot/review'
import { type FormEvent, useId } from 'react'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { toast } from '../../shared/ui/toast'
import { ConflictError, withEdited, without } from '../library/edits'
import type { KeptCase } from '../library/kept-suite'
import { addCases, changeSuite } from '../library/library'
import { type CaseForm, changesIn, toForm, toggled } from './case-form'
import { DeleteButton } from './delete-button'
import { firstFocus } from './first-focus'
import { useAction } from './use-action'
import { useDraft } from './use-draft'
import { words } from './words'

interface CaseDialogProps {
  suiteId: string
  /** Absent for a new case. */
  item?: KeptCase
  onClose(): void
}

export function CaseDialog({ suiteId, item, onClose }: CaseDialogProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const formId = useId()
  const draft = useDraft(`case ${item?.key ?? suiteId}`, { form: toForm(item), seen: item }, onClose)
  const { form, seen } = draft.value
  const { act, busy, failure, error } = useAction(draft.finish)
  const conflict = error instanceof ConflictError ? error : undefined
  const isGone = conflict && !conflict.current
  const type = (fields: Partial<CaseForm>) => draft.change({ seen, form: { ...form, ...fields } })

  function save(event: FormEvent) {
    event.preventDefault()
    const changes = changesIn(form, seen)
    // Once the user has been shown what another tab saved, saving again replaces it.
    if (seen && !isGone)
      act(() => changeSuite(suiteId, (suite) => withEdited(suite, conflict?.current ?? seen, changes)))
    else act(() => addCases(suiteId, [{ query: form.query, ...seen, ...changes }]).then(() => toast(t.added)))
  }
  const field = (
    name: Exclude<keyof CaseForm, 'expect'>,
    label: string,
    look: { hint?: string; rows?: number },
  ) => {
    const Control = look.rows ? 'textarea' : 'input'
    return (
      <Field label={label} hint={look.hint}>
        {(control) => (
          <Control
            {...control}
            ref={name === 'query' ? firstFocus : undefined}
            rows={look.rows}
            maxLength={name === 'sources' ? undefined : limits.textCharacters}
            value={form[name]}
            onChange={(event) => type({ [name]: event.target.value })}
          />
        )}
      </Field>
    )
  }
  const footer = (
    <>
      {failure}
      {item && !isGone && (
        <DeleteButton
          label={t.deleteCase}
          onDelete={() => act(() => changeSuite(suiteId, (suite) => without(suite, item.key)))}
        />
      )}
      <Button variant="primary" type="submit" form={formId} disabled={!form.query.trim() || busy}>
        {isGone ? t.saveAsNew : t.save}
      </Button>
    </>
  )
  return (
    <Dialog title={item ? t.editTitle : t.addTitle} size="medium" onClose={draft.leave} footer={footer}>
      {draft.notice}
      <form id={formId} className="review-pair" onSubmit={save}>
        <div className="column">
          {field('query', t.question, { rows: 3 })}
          {field('reply', t.reply, { hint: t.replyHint, rows: 4 })}
          {field('sources', t.sources, { hint: t.sourcesHint, rows: 3 })}
          {field('note', t.note, { rows: 1 })}
        </div>
        <div className="column">
          <fieldset className="field">
            <legend>{t.shouldHappen}</legend>
            {outcomes.map((outcome) => (
              <label key={outcome} className="review-check">
                <input
                  type="checkbox"
                  checked={form.expect.includes(outcome)}
                  onChange={() => type({ expect: toggled(form.expect, outcome) })}
                />
                <span>
                  {t.did[outcome]} <span className="muted small">{t.outcomeMeans[outcome]}</span>
                </span>
              </label>
            ))}
          </fieldset>
          {field('tags', t.tags, { hint: t.tagsHint })}
          {field('role', t.role, { hint: t.roleHint })}
        </div>
      </form>
    </Dialog>
  )
}
