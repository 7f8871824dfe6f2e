import { useWords } from '@stockpilot/devtools/ui'
import { Dialog } from '../../shared/ui/dialog'
import { Field } from '../../shared/ui/field'
import { words } from './words'

/** Shows a link where the clipboard is out of reach, as on a plain http:// page. */
export default function LinkDialog({
  url,
  remarks,
  onClose,
}: {
  url: string
  remarks: string[]
  onClose(): void
}) {
  const t = useWords(words)
  return (
    <Dialog title={t.linkTitle} onClose={onClose}>
      <Field label={t.linkLabel} hint={[t.linkHint, ...remarks].join(' ')}>
        {(control) => <input {...control} readOnly value={url} onFocus={(event) => event.target.select()} />}
      </Field>
    </Dialog>
  )
}
