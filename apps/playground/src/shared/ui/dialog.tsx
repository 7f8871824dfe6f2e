import { IconButton, useWords } from '@stockpilot/devtools/ui'
import { X } from 'lucide-react'
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { words } from './words'

interface DialogProps {
  title: ReactNode
  /** Called on Escape and on the close button. The dialog is open for as long as it is rendered. */
  onClose(): void
  size?: 'medium' | 'wide'
  footer?: ReactNode
  children: ReactNode
}

export function Dialog({ title, onClose, size, footer, children }: DialogProps) {
  const t = useWords(words)
  const titleId = useId()
  const ref = useRef<HTMLDialogElement>(null)
  // A layout effect closes it while it is still in the page, which returns the focus to its opener.
  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    return () => dialog?.close()
  }, [])
  return (
    <dialog
      ref={ref}
      className="dialog"
      data-size={size}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A cancelled file picker inside the dialog fires the same event.
        if (event.target === event.currentTarget) onClose()
      }}
    >
      <div className="dialog-header row">
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label={t.close} onClick={onClose} />
      </div>
      <div className="dialog-body column">{children}</div>
      {footer && <div className="dialog-footer row wrap">{footer}</div>}
    </dialog>
  )
}
