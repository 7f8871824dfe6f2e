import { Button, useWords } from '@stockpilot/devtools/ui'
import { useEffect, useEffectEvent, useState } from 'react'
import { PersonalNotice } from '../../shared/stack/personal-settings'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { toast } from '../../shared/ui/toast'
import { showAddress } from './address'
import type { Link } from './make-link'
import { words } from './words'

/**
 * Copies a link. It asks first if the stack's settings seem to hold personal data, and shows the link where the
 * clipboard is out of reach, as on a plain http:// page.
 */
export default function CopyLink({ link, onDone }: { link: Link; onDone(): void }) {
  const t = useWords(words)
  const [stage, setStage] = useState<'asking' | 'copying' | 'showing'>(
    link.personal.length ? 'asking' : 'copying',
  )
  const copy = useEffectEvent(async () => {
    showAddress(link.fragment)
    try {
      await navigator.clipboard.writeText(location.href)
      toast([t.copied, ...link.remarks].join(' '))
      onDone()
    } catch {
      setStage('showing')
    }
  })
  useEffect(() => {
    if (stage === 'copying') copy()
  }, [stage])
  if (stage === 'copying') return
  if (stage === 'showing')
    return (
      <Dialog title={t.linkTitle} onClose={onDone}>
        <Field label={t.linkLabel} hint={[t.linkHint, ...link.remarks].join(' ')}>
          {(control) => (
            <input {...control} readOnly value={location.href} onFocus={(event) => event.target.select()} />
          )}
        </Field>
      </Dialog>
    )
  return (
    <Dialog
      title={t.askTitle}
      onClose={onDone}
      footer={
        <>
          <Button onClick={onDone}>{t.cancel}</Button>
          <Button variant="primary" onClick={() => setStage('copying')}>
            {t.copyAsTyped}
          </Button>
        </>
      }
    >
      <PersonalNotice found={link.personal} />
    </Dialog>
  )
}
