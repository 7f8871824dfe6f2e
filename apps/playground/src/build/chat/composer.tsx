import './chat.css'
import { Button, useWords } from '@stockpilot/devtools/ui'
import { ArrowUp, Square } from 'lucide-react'
import { type KeyboardEvent, type MouseEvent, useRef } from 'react'
import { toastError } from '../../shared/ui/toast'
import { ExampleList } from '../lessons/example-list'
import { Lesson } from '../lessons/lesson'
import { send, stop } from '../session/actions'
import { useSession } from '../session/store'
import { Selectors } from './selectors'
import { words } from './words'

/** Every event of a run holds the question, so a far longer one would hold up the page. */
const MAX_CHARACTERS = 30_000

export function Composer({ onModel }: { onModel(): void }) {
  const t = useWords(words)
  const draft = useSession((state) => state.draft)
  const isBusy = useSession((state) => !!state.task)
  const box = useRef<HTMLTextAreaElement>(null)
  const type = (draft: string) =>
    draft.length > MAX_CHARACTERS ? toastError(t.tooLong(MAX_CHARACTERS)) : useSession.setState({ draft })
  // The question stays, selected: Enter asks it again through a changed stack, and typing replaces it.
  const offerQuestion = () => {
    if (draft.trim() && !matchMedia('(hover: hover)').matches) return
    box.current?.focus()
    box.current?.select()
  }
  const submit = () => {
    if (isBusy) return
    if (draft.trim()) send(draft)
    offerQuestion()
  }
  // A refusal or a cache hit is over before the second click of a double click.
  const onClick = (event: MouseEvent) => event.detail < 2 && submit()
  const onStop = () => {
    stop()
    offerQuestion()
  }
  const onKeyDown = (event: KeyboardEvent) => {
    // Enter also confirms a word in a Chinese input method. Safari reports that only as key code 229.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229)
      return
    event.preventDefault()
    if (!event.repeat) submit()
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
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
        />
        {isBusy && (
          <Button icon={Square} onClick={onStop}>
            {t.stop}
          </Button>
        )}
        <Button variant="primary" icon={ArrowUp} disabled={isBusy} onClick={onClick}>
          {t.send}
        </Button>
      </div>
      <Lesson otherwise={<ExampleList />} />
    </div>
  )
}
