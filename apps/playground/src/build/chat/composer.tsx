import { Button, useWords } from '@stockpilot/devtools/ui'
import { ArrowUp, Square } from 'lucide-react'
import { type KeyboardEvent, useRef } from 'react'
import { toastError } from '../../shared/ui/toast'
import { send, stop } from '../session/actions'
import { useSession } from '../session/store'
import { words } from './words'

/** Every event of a run holds the question, so a far longer one would hold up the page. */
const MAX_CHARACTERS = 30_000

/** The key code of any key that an input method has taken. */
const INPUT_METHOD_KEY = 229

export function Composer() {
  const t = useWords(words)
  const draft = useSession((state) => state.draft)
  const isBusy = useSession((state) => !!state.task)
  const box = useRef<HTMLTextAreaElement>(null)
  const isComposing = useRef(false)
  const type = (draft: string) =>
    draft.length > MAX_CHARACTERS ? toastError(t.tooLong(MAX_CHARACTERS)) : useSession.setState({ draft })
  // On a phone the focus would bring up the keyboard, over the run.
  const refocus = () => matchMedia('(hover: hover)').matches && box.current?.focus({ preventScroll: true })
  const submit = () => {
    if (!draft.trim()) return box.current?.focus()
    if (!isBusy) send()
    refocus()
  }
  const onStop = () => {
    stop()
    refocus()
  }
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'ArrowUp' && !draft) type(useSession.getState().lastSent ?? '')
    // Enter also confirms a word in a Chinese input method. Safari ends the composition before it reports the key.
    const confirmsWord =
      isComposing.current || event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY
    if (event.key !== 'Enter' || event.shiftKey || confirmsWord) return
    event.preventDefault()
    submit()
  }
  return (
    <div className="composer">
      <div className="query-box">
        <textarea
          ref={box}
          rows={1}
          aria-label={t.query}
          placeholder={t.placeholder}
          value={draft}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          onCompositionStart={() => {
            isComposing.current = true
          }}
          onCompositionEnd={() => {
            isComposing.current = false
          }}
        />
        {isBusy && (
          <Button icon={Square} onClick={onStop}>
            {t.stop}
          </Button>
        )}
        <Button
          variant="primary"
          className="icon-button"
          icon={ArrowUp}
          aria-label={t.send}
          title={t.send}
          disabled={isBusy}
          onClick={submit}
        />
      </div>
    </div>
  )
}
