import { IconButton, useWords } from '@stockpilot/devtools/ui'
import { X } from 'lucide-react'
import { useEffect } from 'react'
import { create } from 'zustand'
import { words } from './words'

const SHOWN_MS = 5000

const useToast = create<{ message?: { text: string; tone: 'success' | 'danger' } }>(() => ({}))

/** Says that something is done. It goes away by itself. */
export const toast = (text: string) => useToast.setState({ message: { text, tone: 'success' } })

/** Says that something went wrong. It stays until it is dismissed. */
export const toastError = (text: string) => useToast.setState({ message: { text, tone: 'danger' } })

const dismiss = () => useToast.setState({ message: undefined })

export function Toasts() {
  const t = useWords(words)
  const { message } = useToast()
  useEffect(() => {
    if (message?.tone !== 'success') return
    const timer = setTimeout(dismiss, SHOWN_MS)
    return () => clearTimeout(timer)
  }, [message])
  return (
    <div className="toasts" aria-live="polite">
      {message && (
        <div className="toast notice row" data-tone={message.tone}>
          <p className="grow" role={message.tone === 'danger' ? 'alert' : 'status'}>
            {message.text}
          </p>
          <IconButton icon={X} label={t.dismiss} onClick={dismiss} />
        </div>
      )}
    </div>
  )
}
