import { Button, useWords } from '@stockpilot/devtools/ui'
import { useState } from 'react'
import { toast } from '../../shared/ui/toast'
import { words } from './words'

/** What was typed into dialogs that were closed without saving, until the page is. */
const drafts = new Map<string, unknown>()

/** A dialog's typed state. Escape keeps it, and the next dialog with the same `key` opens on it. */
export function useDraft<Value>(key: string, initial: Value, onClose: () => void) {
  const t = useWords(words)
  const [isRestored, setRestored] = useState(drafts.has(key))
  const [value, setValue] = useState(isRestored ? (drafts.get(key) as Value) : initial)
  function discard(): void {
    drafts.delete(key)
    setValue(initial)
    setRestored(false)
  }
  return {
    value,
    change(next: Value) {
      drafts.set(key, next)
      setValue(next)
    },
    /** Closes the dialog after its work is saved. */
    finish() {
      drafts.delete(key)
      onClose()
    },
    leave() {
      if (drafts.has(key)) toast(t.draftKept)
      onClose()
    },
    notice: isRestored && (
      <div className="notice row" data-tone="info">
        <p className="grow">{t.draftRestored}</p>
        <Button variant="ghost" onClick={discard}>
          {t.discard}
        </Button>
      </div>
    ),
  }
}
