import './chat.css'
import { ArrowUp, Square } from 'lucide-react'
import { type KeyboardEvent, useRef } from 'react'
import { useWords } from '../i18n/language'
import { Lesson } from '../lessons/lesson'
import { send, stop } from '../session/actions'
import { useSession } from '../session/store'
import { Button } from '../ui/button'
import { ExampleList } from './example-list'
import { Selectors } from './selectors'
import { words } from './words'

export function Composer({ onModel }: { onModel(): void }) {
  const t = useWords(words)
  const draft = useSession((state) => state.draft)
  const isBusy = useSession((state) => !!state.task)
  const box = useRef<HTMLTextAreaElement>(null)
  const submit = () => {
    if (isBusy) return
    if (draft.trim()) send(draft)
    // The question stays, selected: Enter asks it again through a changed stack, and typing replaces it.
    if (!draft.trim() || matchMedia('(hover: hover)').matches) {
      box.current?.focus()
      box.current?.select()
    }
  }
  const onKeyDown = (event: KeyboardEvent) => {
    // Enter also confirms a word in a Chinese input method. Safari reports that only as key code 229.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229)
      return
    event.preventDefault()
    submit()
  }
  return (
    <div className="composer card">
      <Selectors onModel={onModel} />
      <div className="query-box">
        <textarea
          ref={box}
          rows={1}
          aria-label={t.query}
          placeholder={t.placeholder}
          value={draft}
          onChange={(event) => useSession.setState({ draft: event.target.value })}
          onKeyDown={onKeyDown}
        />
        {isBusy && (
          <Button icon={Square} onClick={stop}>
            {t.stop}
          </Button>
        )}
        <Button variant="primary" icon={ArrowUp} disabled={isBusy} onClick={submit}>
          {t.send}
        </Button>
      </div>
      <Lesson otherwise={<ExampleList />} />
    </div>
  )
}
