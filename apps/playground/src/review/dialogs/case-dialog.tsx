import { Button, useWords } from '@stockpilot/devtools/ui'
import { type Case, limits, type Outcome, outcomes, tagsOf, wording } from '@stockpilot/review'
import { type FormEvent, useId, useState } from 'react'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { toast } from '../../shared/ui/toast'
import { addCases, editCase, type KeptCase, removeCase } from '../library/library'
import { DeleteButton } from './delete-button'
import { firstFocus } from './first-focus'
import { useAction } from './use-action'
import { words } from './words'

interface CaseDialogProps {
  suiteId: string
  /** Absent for a new case. */
  item?: KeptCase
  onClose(): void
}

/** `pass` rules out the others, and each of them rules out `pass`. */
const toggled = (expect: Outcome[], outcome: Outcome) =>
  outcomes.filter((other) =>
    other === outcome
      ? !expect.includes(other)
      : expect.includes(other) && other !== 'pass' && outcome !== 'pass',
  )

export function CaseDialog({ suiteId, item, onClose }: CaseDialogProps) {
  const t = { ...useWords(wording), ...useWords(words) }
  const formId = useId()
  const { act, busy, failure } = useAction(onClose)
  const [expect, setExpect] = useState(item?.expect ?? [])
  const initial = { query: '', reply: '', role: '', note: '', ...item, tags: item?.tags?.join(', ') ?? '' }
  const [texts, setTexts] = useState(initial)

  function save(event: FormEvent) {
    event.preventDefault()
    const tags = texts.tags === initial.tags ? item?.tags : tagsOf(texts.tags)
    const fields: Case = {
      query: texts.query,
      reply: texts.reply?.trim() ? texts.reply : undefined,
      role: texts.role?.trim() || undefined,
      expect: expect.length ? expect : undefined,
      tags: tags?.length ? tags : undefined,
      note: texts.note || undefined,
    }
    act(() =>
      item ? editCase(suiteId, item.key, fields) : addCases(suiteId, [fields]).then(() => toast(t.added)),
    )
  }
  const field = (
    name: 'query' | 'reply' | 'role' | 'tags' | 'note',
    label: string,
    hint?: string,
    rows?: number,
  ) => {
    const Control = rows ? 'textarea' : 'input'
    return (
      <Field label={label} hint={hint}>
        {(control) => (
          <Control
            {...control}
            ref={name === 'query' ? firstFocus : undefined}
            rows={rows}
            maxLength={limits.textCharacters}
            value={texts[name] ?? ''}
            onChange={(event) => setTexts({ ...texts, [name]: event.target.value })}
          />
        )}
      </Field>
    )
  }
  const footer = (
    <>
      {item && (
        <DeleteButton label={t.deleteCase} onDelete={() => act(() => removeCase(suiteId, item.key))} />
      )}
      <Button variant="primary" type="submit" form={formId} disabled={!texts.query.trim() || busy}>
        {t.save}
      </Button>
    </>
  )
  return (
    <Dialog title={item ? t.editTitle : t.addTitle} onClose={onClose} footer={footer}>
      <form id={formId} className="column" onSubmit={save}>
        {field('query', t.question, undefined, 2)}
        {field('reply', t.reply, t.replyHint, 2)}
        <fieldset className="field">
          <legend>{t.shouldHappen}</legend>
          {outcomes.map((outcome) => (
            <label key={outcome} className="review-check">
              <input
                type="checkbox"
                checked={expect.includes(outcome)}
                onChange={() => setExpect(toggled(expect, outcome))}
              />
              <span>
                {t.did[outcome]} <span className="muted small">{t.outcomeMeans[outcome]}</span>
              </span>
            </label>
          ))}
        </fieldset>
        <div className="review-pair">
          {field('tags', t.tags, t.tagsHint)}
          {field('role', t.role, t.roleHint)}
        </div>
        {field('note', t.note, undefined, 1)}
      </form>
      {failure}
    </Dialog>
  )
}
