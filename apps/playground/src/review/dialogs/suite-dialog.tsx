import { Button, useWords } from '@stockpilot/devtools/ui'
import { SUITE_VERSION } from '@stockpilot/review'
import { useState } from 'react'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { STARTER_ID } from '../library/choices'
import { createSuite, deleteSuite, renameSuite } from '../library/library'
import { DeleteButton } from './delete-button'
import { firstFocus } from './first-focus'
import { useAction } from './use-action'
import { words } from './words'

export function SuiteDialog({ suiteId, name, onClose }: { suiteId: string; name: string; onClose(): void }) {
  const t = useWords(words)
  const [typed, setTyped] = useState(name)
  const { act, busy, failure } = useAction(onClose)
  const wanted = typed.trim()
  const create = () =>
    createSuite({
      version: SUITE_VERSION,
      name: wanted && wanted !== name ? wanted : t.newSuiteName,
      cases: [],
    })
  const footer = (
    <>
      <DeleteButton
        label={suiteId === STARTER_ID ? t.resetStarter : t.deleteSuite}
        onDelete={() => act(() => deleteSuite(suiteId))}
      />
      <Button disabled={busy} onClick={() => act(create)}>
        {t.newSuite}
      </Button>
      <Button
        variant="primary"
        disabled={!wanted || busy}
        onClick={() => act(() => renameSuite(suiteId, wanted))}
      >
        {t.rename}
      </Button>
    </>
  )
  return (
    <Dialog title={t.suiteTitle} onClose={onClose} footer={footer}>
      <Field label={t.name} hint={t.keptHere}>
        {(control) => (
          <input
            {...control}
            ref={firstFocus}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
      </Field>
      {failure}
    </Dialog>
  )
}
