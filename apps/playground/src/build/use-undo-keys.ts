import { useEffect } from 'react'
import { redo, undo } from '../shared/stack/store'

/** Ctrl+Z or ⌘Z undoes a stack edit, and with Shift redoes it. Text fields and dialogs keep their own undo. */
export function useUndoKeys(): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key?.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return
      if ((event.target as Element).closest('textarea, input[type="number"], dialog')) return
      event.preventDefault()
      if (event.shiftKey) redo()
      else undo()
    }
    addEventListener('keydown', onKeyDown)
    return () => removeEventListener('keydown', onKeyDown)
  }, [])
}
