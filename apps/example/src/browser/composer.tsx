import { type KeyboardEvent, type SyntheticEvent, useState } from 'react'
import { words } from './words.js'

interface ComposerProps {
  busy: boolean
  onSend(question: string): void
  onStop(): void
}

export function Composer({ busy, onSend, onStop }: ComposerProps) {
  const [draft, setDraft] = useState('')

  function submit(event: SyntheticEvent) {
    event.preventDefault()
    onSend(draft.trim())
    setDraft('')
  }

  function sendOnEnter(event: KeyboardEvent) {
    // In an input method, Enter picks a word. Safari tells of that only by key code 229.
    const composing = event.nativeEvent.isComposing || event.keyCode === 229
    if (event.key === 'Enter' && !event.shiftKey && !composing) submit(event)
  }

  return (
    <footer>
      <form onSubmit={submit}>
        <textarea
          aria-label={words.question}
          placeholder={words.placeholder}
          rows={1}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={sendOnEnter}
        />
        {busy && (
          <button type="button" onClick={onStop}>
            {words.stop}
          </button>
        )}
        {(!busy || draft) && (
          <button type="submit" disabled={!draft.trim()}>
            {words.send}
          </button>
        )}
      </form>
      <small>{words.footnote}</small>
    </footer>
  )
}
