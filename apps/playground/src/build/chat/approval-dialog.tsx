import { Button, useWords } from '@stockpilot/devtools/ui'
import type { ApprovalDecision, ToolCall } from '@stockpilot/hooks'
import { useState } from 'react'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { parseJson } from '../../shared/ui/parse-json'
import { useSession } from '../session/store'
import { words } from './words'

function Question({ call, decide }: { call: ToolCall; decide(decision: ApprovalDecision): void }) {
  const t = useWords(words)
  const [text, setText] = useState(JSON.stringify(call.input, undefined, 2))
  const input = parseJson(text)
  const isEdited = JSON.stringify(input) !== JSON.stringify(call.input)
  // An edit that the tool's schema refuses comes back as the call, with its problem.
  const refusal = call.problem && !isEdited ? t.refusedEdit(call.problem) : undefined
  const error = input === undefined ? t.badJson : refusal
  return (
    <Dialog
      title={t.approvalTitle(call.name)}
      onClose={() => decide(false)}
      footer={
        <>
          <Button variant="danger" onClick={() => decide(false)}>
            {t.reject}
          </Button>
          <Button
            variant="primary"
            disabled={!!error}
            onClick={() => decide(isEdited ? { decision: 'edit', input } : true)}
          >
            {isEdited ? t.approveEdited : t.approve}
          </Button>
        </>
      }
    >
      <p>{t.approvalIntro}</p>
      <Field label={t.arguments} hint={t.argumentsHint} error={error}>
        {(control) => (
          <textarea
            {...control}
            data-code
            rows={6}
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
    </Dialog>
  )
}

/** Asks about the calls that an `approval` layer holds, one at a time. */
export function ApprovalDialog() {
  const waiting = useSession((state) => state.approval?.[0])
  return waiting && <Question key={JSON.stringify(waiting.call)} {...waiting} />
}
