import './chat.css'
import { useWords } from '@stockpilot/devtools/ui'
import { Composer } from './composer'
import { Conversation } from './conversation'
import { Selectors } from './selectors'
import { words } from './words'

/** The assistant as its user sees it. */
export function Chat({ onModel }: { onModel(): void }) {
  const t = useWords(words)
  return (
    <div className="chat card">
      <section className="chat-body" aria-label={t.chat}>
        <Selectors onModel={onModel} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div className="chat-turns follows-end" tabIndex={0}>
          <Conversation />
        </div>
      </section>
      <Composer />
    </div>
  )
}
