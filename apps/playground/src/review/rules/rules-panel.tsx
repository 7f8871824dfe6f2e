import { Button, IconButton, useWords } from '@stockpilot/devtools/ui'
import { guardrailOf } from '@stockpilot/review'
import { hashKey } from '@tanstack/react-query'
import { GitCompareArrows, Plus, Undo2 } from 'lucide-react'
import { useId, useState } from 'react'
import { editStack, undo, updateLayer, useStack, withIds } from '../../shared/stack/store'
import { Field } from '../../shared/ui/field'
import type { Stacks } from '../run/use-stacks'
import { openDialog } from '../view/opened'
import { GuardrailForm } from './guardrail-form'
import { words } from './words'

const addGuardrail = () => editStack(({ layers }) => ({ layers: withIds([{ use: 'guardrail' }, ...layers]) }))

/** Edits the candidate's guardrail, which is the Build tab's own. */
export function RulesPanel({ stacks }: { stacks: Stacks }) {
  const t = useWords(words)
  const headingId = useId()
  const guardrails = useStack((stack) => stack.layers).filter((layer) => layer.use === 'guardrail')
  const canUndo = useStack((stack) => stack.past.length > 0)
  const [chosen, setChosen] = useState<string>()
  const layer =
    guardrails.find(({ id }) => id === chosen) ?? guardrailOf({ layers: guardrails }) ?? guardrails[0]
  const same = hashKey([stacks.baseline.layers]) === hashKey([stacks.candidate.layers])
  return (
    <section className="review-rules card" aria-labelledby={headingId}>
      <div className="review-rules-head">
        <div className="row">
          <h2 id={headingId} className="grow">
            {t.title}
          </h2>
          <IconButton icon={Undo2} label={t.undo} disabled={!canUndo} onClick={undo} />
        </div>
        <p className="muted small">{same ? t.same : t.different}</p>
      </div>
      <div className="review-rules-form column">
        {guardrails.length > 1 && (
          <Field label={t.whichGuardrail}>
            {(control) => (
              <select {...control} value={layer?.id} onChange={(event) => setChosen(event.target.value)}>
                {guardrails.map(({ id }) => (
                  <option key={id}>{id}</option>
                ))}
              </select>
            )}
          </Field>
        )}
        {layer && layer.enabled !== false ? (
          <GuardrailForm key={layer.id} layer={layer} />
        ) : (
          <>
            <p>{t.noGuardrail}</p>
            <Button
              icon={Plus}
              onClick={layer ? () => updateLayer(layer.id, { enabled: undefined }) : addGuardrail}
            >
              {t.useGuardrail}
            </Button>
          </>
        )}
      </div>
      <div className="review-rules-foot">
        <Button icon={GitCompareArrows} onClick={() => openDialog({ dialog: 'baseline' })}>
          {t.baseline}
        </Button>
      </div>
    </section>
  )
}
